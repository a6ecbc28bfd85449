"""What every game shares: lines, commands, events, viewers and history."""
