package dev.enfilade.plan;

/** A command and the game's reply. The opening is the reply to the empty command. */
public record Exchange(String command, String reply) {}
