"""Pictures that the cards show."""
