"""Bot knights, hints, odds and the review. They see only what is public."""
