"""Work that a teacher sets: one TOML file, which gives a quiz, paper and homework."""
