"""What follows from the cards in sight and the answers heard."""
