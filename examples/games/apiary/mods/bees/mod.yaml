id: bees
version: 1.0.0
requires: { page: "*", away: "*", unlock: "*", notice: "*" }
