id: market
version: 1.0.0
name: Market prices
description: Produce prices drift from day to day, and sag when you sell a lot. Press M for a chart.
requires:
  farm: "*"
