{ id: lap, version: 1.0.0 }
