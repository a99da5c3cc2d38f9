"""Pictures, tables, episodes and the live view. Each loads its library only when it is used."""
