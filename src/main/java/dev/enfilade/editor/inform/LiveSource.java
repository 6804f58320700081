package dev.enfilade.editor.inform;

import dev.enfilade.editor.document.Derived;
import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Scheduler;
import dev.enfilade.formats.inform.AuthorsPart;
import dev.enfilade.formats.inform.GeneratedSource;
import dev.enfilade.formats.inform.InformFiles;
import dev.enfilade.formats.inform.InformSource;
import dev.enfilade.formats.inform.InformWriter;
import dev.enfilade.formats.inform.Rewrite;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.game.story.StoryQuest;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.settings.InformCode;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The source as exporting would write it, kept up to date in the background. Typing in the author's part does not print the plan again. */
public final class LiveSource {
    /**
     * What is printed from the plan, with the export that it would replace.
     *
     * @param generated absent if the plan has no game, or the export cannot be read
     * @param trouble why the export cannot be read; empty if it can
     */
    record Printed(@Nullable GeneratedSource generated, InformSource earlier, String trouble) {
        static final Printed NONE = new Printed(null, InformSource.emptyProject(), "");

        static Printed of(SourceInput input, Work work) throws FileException {
            Path export = input.export();
            InformSource earlier = export == null ? InformSource.emptyProject() : InformFiles.earlier(export);
            StoryQuest quest = input.narration().story().requireQuest(input.questId());
            return new Printed(InformWriter.generate(input.narration(), quest, earlier, work), earlier, "");
        }

        /** The whole source. Where the plan's code and the export's conflict, it has the plan's, which is the one in view. */
        Optional<Rewrite> with(InformCode code) {
            AuthorsPart part = new AuthorsPart(earlier);
            InformCode shown = part.compare(code) == AuthorsPart.Newer.BOTH ? part.setAsideFor(code) : code;
            return Optional.ofNullable(generated).map(plan -> new Rewrite(plan, earlier, shown));
        }
    }

    private record Parts(Printed printed, InformCode code) {}

    private final Derived<Printed> printed;
    private final Derived<Optional<Rewrite>> whole;

    LiveSource(Document document, Scheduler scheduler, Supplier<SourceInput> input) {
        printed = scheduler.derived(Printed.NONE).follow(input, LiveSource::print);
        whole = scheduler
                .derived(Optional.<Rewrite>empty())
                .follow(
                        () -> new Parts(printed.get(), document.plan().informCode()),
                        (parts, work) -> parts.printed.with(parts.code));
        printed.onChange(whole::refresh);
        document.onChange(whole::refresh);
    }

    private static Printed print(SourceInput input, Work work) {
        try {
            return input.narration().story().quest(input.questId()).isEmpty() ? Printed.NONE : Printed.of(input, work);
        } catch (FileException e) {
            return new Printed(null, InformSource.emptyProject(), e.getMessage() + ".");
        }
    }

    public void onChange(Runnable listener) {
        whole.onChange(listener);
    }

    /** Says whether anyone is looking. */
    public void setWanted(boolean wanted) {
        printed.setWanted(wanted);
        whole.setWanted(wanted);
    }

    /** Prints it again, since the plan or the export may have changed. */
    public void invalidate() {
        printed.invalidate();
    }

    /** Forgets it, for another plan. */
    void reset() {
        printed.set(Printed.NONE);
        whole.set(Optional.empty());
    }

    /** The newest that is ready; empty if the plan has no game. */
    public Optional<Rewrite> get() {
        return whole.get();
    }

    /** Why there is no source, if the last export is the cause. */
    public String trouble() {
        return printed.get().trouble;
    }
}
