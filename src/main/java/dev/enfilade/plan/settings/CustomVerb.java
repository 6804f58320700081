package dev.enfilade.plan.settings;

import io.soabase.recordbuilder.core.RecordBuilder;

/**
 * A verb that the designer has added to the game.
 *
 * @param keyword what rules know it by
 * @param phrases the ways to type it, parted by bars: {@code polish {thing} | shine {thing}}
 * @param reply what the player is told when no rule says otherwise; it may have {@code {thing}} and {@code {other}} in it
 */
@RecordBuilder
public record CustomVerb(String keyword, String phrases, String reply) implements CustomVerbBuilder.With {}
