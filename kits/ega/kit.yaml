description: The 16 EGA colours, and a hero in double-wide pixels, for games of painted rooms.
