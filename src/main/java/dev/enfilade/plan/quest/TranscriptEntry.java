package dev.enfilade.plan.quest;

import io.soabase.recordbuilder.core.RecordBuilder;

/** A command and the game's reply. The opening is the reply to the empty command. */
@RecordBuilder
public record TranscriptEntry(String command, String reply) implements TranscriptEntryBuilder.With {}
