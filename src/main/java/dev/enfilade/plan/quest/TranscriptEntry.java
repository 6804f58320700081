package dev.enfilade.plan.quest;

/** A command and the game's reply. The opening is the reply to the empty command. */
public record TranscriptEntry(String command, String reply) {}
