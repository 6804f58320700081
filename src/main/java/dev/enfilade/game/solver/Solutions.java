package dev.enfilade.game.solver;

import dev.enfilade.game.story.Story;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.incremental.Work;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what the solver found for the last few quests, so that all who follow one plan share one search. Thread-safe:
 * whoever asks during a search waits for it, and takes it over if it is called off.
 */
public final class Solutions {
    private static final int MOST_KEPT = 8;

    private static final class Entry {
        final Story story;
        final StoryQuest quest;
        final Object seekingDeadEnds = new Object();

        @Nullable
        Solution solution;

        @Nullable
        List<DeadEnd> deadEnds;

        Entry(Story story, StoryQuest quest) {
            this.story = story;
            this.quest = quest;
        }
    }

    private final Deque<Entry> entries = new ArrayDeque<>();

    public Solution of(Story story, StoryQuest quest, Work work) {
        Entry entry = entry(story, quest);
        synchronized (entry) {
            Solution known = entry.solution == null ? Solver.solve(story, quest, work) : entry.solution;
            entry.solution = known;
            return known;
        }
    }

    public List<DeadEnd> deadEnds(Story story, StoryQuest quest, Work work) {
        Entry entry = entry(story, quest);
        synchronized (entry.seekingDeadEnds) {
            List<DeadEnd> known =
                    entry.deadEnds == null ? DeadEnds.of(story, quest, of(story, quest, work), work) : entry.deadEnds;
            entry.deadEnds = known;
            return known;
        }
    }

    @SuppressWarnings("ReferenceEquality") // Comparing whole stories would take as long as some searches.
    private synchronized Entry entry(Story story, StoryQuest quest) {
        for (Entry entry : entries) {
            if (entry.story == story && entry.quest.equals(quest)) {
                return entry;
            }
        }
        entries.addFirst(new Entry(story, quest));
        if (entries.size() > MOST_KEPT) {
            entries.removeLast();
        }
        return entries.getFirst();
    }
}
