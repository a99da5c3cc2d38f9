id: blueberries
version: 1.0.0
name: Blueberries
description: A crop that fruits through spring and summer, and a dearer price for it in winter. No code.
requires:
  farm: "*"
