"""Live widgets for notebooks. They show the game and the solver, and hold no rules of their own."""
