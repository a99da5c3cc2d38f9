id: grants
version: 1.0.0
requires: { company: "^1" }
