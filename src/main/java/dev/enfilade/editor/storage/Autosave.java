package dev.enfilade.editor.storage;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Notices;
import dev.enfilade.editor.document.Offer;
import dev.enfilade.editor.document.Scheduler;
import dev.enfilade.plan.Plan;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Keeps a copy of the open plan while it has unsaved changes, and offers back the copies that a crash has left. */
final class Autosave {
    private static final String FAILED = "autosave";

    private final Document document;
    private final Scheduler scheduler;
    private final Notices notices;
    private final RecoveryCopies copies;
    private final DiskWatch watch;
    private @Nullable Plan kept;
    private boolean failing;
    private boolean ended;

    Autosave(Document document, Scheduler scheduler, Notices notices, Path folder, DiskWatch watch) {
        this.document = document;
        this.scheduler = scheduler;
        this.notices = notices;
        this.watch = watch;
        this.copies = new RecoveryCopies(folder);
    }

    /** Brings the copy up to date, in the background, and then does something if that worked. */
    @SuppressWarnings("ReferenceEquality") // An edit makes a new plan, and this is asked every second.
    void update(Runnable then) {
        Plan plan = document.isModified() && !ended ? document.committed() : null;
        Optional<Path> origin = document.file();
        if (plan != kept || failing) {
            kept = plan;
            scheduler.inOrder(
                    () -> {
                        if (plan == null) {
                            copies.clear();
                        } else {
                            copies.keep(plan, origin, watch.known());
                        }
                        return () -> {
                            failing = false;
                            notices.dismiss(FAILED);
                            then.run();
                        };
                    },
                    this::complain);
        }
    }

    private void complain(String why) {
        if (!failing) {
            notices.post(FAILED, "Autosave is not working, so save often. " + why);
        }
        failing = true;
    }

    /** Forgets the copy, since the designer has saved or chosen not to. */
    void end() {
        ended = true;
        update(() -> {});
    }

    /** Posts a notice for each copy that a crash left. Recovering hands it to be opened, with what to do once it is. */
    void offerOrphans(BiConsumer<RecoveryCopies.Draft, Runnable> open) {
        scheduler.inOrder(
                () -> {
                    List<String> unreadable = new ArrayList<>();
                    List<RecoveryCopies.Draft> found = copies.orphans(unreadable::add);
                    return () -> {
                        unreadable.forEach(
                                why -> notices.post(why, "Unsaved work was kept, but cannot be read. " + why));
                        found.forEach(draft -> offer(draft, open));
                    };
                },
                this::complain);
    }

    private void offer(RecoveryCopies.Draft draft, BiConsumer<RecoveryCopies.Draft, Runnable> open) {
        String topic = draft.folder().toString();
        Runnable discard = () -> scheduler.inOrder(
                () -> {
                    RecoveryCopies.discard(draft.folder());
                    return () -> notices.dismiss(topic);
                },
                this::complain);
        notices.post(
                topic,
                "Unsaved work on “" + draft.name() + "” was kept when Enfilade stopped, on "
                        + DateTimeFormatter.ofPattern("d MMMM 'at' HH:mm", Locale.ENGLISH)
                                .format(draft.kept().atZone(ZoneId.systemDefault()))
                        + ".",
                new Offer("Recover", () -> open.accept(draft, () -> update(discard))),
                new Offer("Discard", discard));
    }
}
