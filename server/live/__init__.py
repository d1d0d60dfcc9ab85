"""Who is connected and what they are told, in step with the store and the other processes."""
