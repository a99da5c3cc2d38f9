id: odd-jobs
version: 1.0.0
