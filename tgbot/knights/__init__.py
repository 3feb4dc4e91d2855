"""Bot players, hints and the review. They see only what is public."""
