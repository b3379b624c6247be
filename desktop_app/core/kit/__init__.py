"""Optional parts that several games share: aiming, footwork, initiative, odds from damage."""
