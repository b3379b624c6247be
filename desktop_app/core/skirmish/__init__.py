"""Rules shared by the games whose declaration is an action, a weapon and targets."""
