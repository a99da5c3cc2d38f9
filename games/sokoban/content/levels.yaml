level:
  first-crate:
    name: First crate
    text: |2
      ########
      #      #
      # @$  .#
      #      #
      ########
  corner:
    name: Round the corner
    text: |2
      ######
      #@   ###
      # $#   #
      #    # #
      ### .  #
        ######
  two-bays:
    name: Two bays
    text: |2
       #######
      ##  #  ##
      #. $ $ .#
      ##  #  ##
       #  @  #
       #######
  pillar:
    name: The pillar
    text: |2
      ########
      #   #  #
      # $  $ #
      #.#.#$ #
      # .   @#
      ########
  crossing:
    name: Crossing
    text: |2
       #######
      ##     ##
      #  $#$  #
      # . * . #
      ##  #  ##
       #  @  #
       #######
  last-load:
    name: The last load
    text: |2
      #########
      #   #   #
      # $ . $ #
      # #. .# #
      # $ . $ #
      #   #  @#
      #########
