id: count
version: 1.0.0
