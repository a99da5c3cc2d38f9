id: fork
version: 1.0.0
