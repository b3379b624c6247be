"""What a GM invents: poisons, talents, magic weapons. An effect is data, with no formula language."""
