package dev.enfilade.editor.inform;

import dev.enfilade.editor.document.Document;
import dev.enfilade.editor.document.Listeners;
import dev.enfilade.formats.inform.AuthorsPart;
import dev.enfilade.formats.inform.InformFiles;
import dev.enfilade.formats.inform.PlanNames;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.plan.settings.InformCode;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The author's part of the source, as it is edited in the window. The plan holds it, so it is saved with the plan. What has been
 * written in the last export since is taken into the plan, unless that has changed too; then the author chooses.
 */
public final class AuthorsCode {
    /** What to do when both the plan's text and the export's have changed. */
    public enum Choice {
        KEEP_BOTH,
        KEEP_PLANS,
        TAKE_EXPORTS
    }

    private final Document document;
    private final Supplier<Optional<Path>> export;
    private final Supplier<Optional<PlanNames>> names;
    private final Listeners listeners = new Listeners();
    /** Texts that have left the window, and become ancestors at the next change. To note them sooner would leave the plan unsaved. */
    private final Set<String> issued = new LinkedHashSet<>();

    /** A text that the plan and the export share, which becomes the base at the next change. */
    private @Nullable String shared;

    private @Nullable AuthorsPart rival;

    AuthorsCode(Document document, Supplier<Optional<Path>> export, Supplier<Optional<PlanNames>> names) {
        this.document = document;
        this.export = export;
        this.names = names;
        // The command line may export whatever is saved.
        document.onChange(() ->
                document.saved().ifPresent(plan -> issued.add(plan.informCode().text())));
    }

    /** Calls a listener when a conflict may have begun or ended. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    private InformCode code() {
        return document.plan().informCode();
    }

    /** With line feeds alone, as an editor has it. */
    public String text() {
        return code().text().replace("\r\n", "\n").replace('\r', '\n');
    }

    public void type(String text) {
        if (!text.equals(text())) {
            set(code -> code.withText(text));
        }
    }

    private void set(UnaryOperator<InformCode> change) {
        InformCode code = change.apply(shared == null ? code() : code().withBase(shared));
        shared = null;
        for (String earlier : issued) {
            code = code.withAncestor(earlier);
        }
        issued.clear();
        Optional<PlanNames> known = names.get();
        document.setInformCode(known.isPresent() ? known.get().notedIn(code) : code);
    }

    /** The code for an export to write. One to another place must have what was written in the last. */
    public InformCode forExport() {
        catchUp();
        issued.add(code().text());
        if (rival == null) {
            shared = code().text();
        }
        return code();
    }

    /** The export's text, while both it and the plan's have changes that the other lacks. */
    public Optional<String> rival() {
        return Optional.ofNullable(rival).map(AuthorsPart::text);
    }

    /** Reads the last export again, and takes its text if only that has changed. */
    public void catchUp() {
        rival = null;
        exported().ifPresent(part -> {
            AuthorsPart.Newer newer = part.compare(code());
            if (newer == AuthorsPart.Newer.SOURCE) {
                set(part::takenInto);
            } else if (newer == AuthorsPart.Newer.NEITHER) {
                issued.add(part.text());
                shared = part.text();
            } else if (newer == AuthorsPart.Newer.BOTH) {
                rival = part;
                if (part.beganFromBaseOf(code())) {
                    // An export that met this conflict did not write the plan's text after all.
                    shared = null;
                }
            }
        });
        listeners.fire();
    }

    /** Begins afresh, for another plan. */
    void reset() {
        shared = null;
        issued.clear();
        issued.add(code().text());
        rival = null;
        listeners.fire();
    }

    private Optional<AuthorsPart> exported() {
        Optional<Path> target = export.get();
        try {
            return target.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new AuthorsPart(InformFiles.earlier(target.get())));
        } catch (FileException e) {
            // Nothing is exported over such a file either, and the live source says why.
            return Optional.empty();
        }
    }

    /** Ends a conflict with the text that {@link #rival} gave. The export gets the result when it is next written. */
    public void choose(Choice choice) {
        if (rival != null) {
            set(
                    switch (choice) {
                        case KEEP_BOTH -> rival::mergedInto;
                        case KEEP_PLANS -> rival::setAsideFor;
                        case TAKE_EXPORTS -> rival::takenInto;
                    });
            catchUp();
        }
    }
}
