"""Optional parts that several games share: aiming, footwork, blows, tactics and exact odds."""
