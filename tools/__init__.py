"""What builds the committed files: the art, the kernel, the networks and the pictures."""
