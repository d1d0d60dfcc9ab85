"""Finding an opponent: invitations, challenges, quick matches, rematches and the lobby."""
