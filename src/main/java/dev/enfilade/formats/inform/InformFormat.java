package dev.enfilade.formats.inform;

import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.spi.Export;
import dev.enfilade.formats.spi.ExportFormat;
import dev.enfilade.formats.spi.GuardedWriter;
import dev.enfilade.formats.spi.ProtectedWork;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/** The game as Inform 7 source, in one file or in a project folder. */
public final class InformFormat implements ExportFormat.Text {
    private static final String TITLE_LINE = "\\A\"[^\"\r\n]*+\"(?: by [^\r\n]++)?[ .]*+[\r\n]";

    @Override
    public String title() {
        return "Inform 7 source";
    }

    @Override
    public String keyword() {
        return "inform7";
    }

    @Override
    public String extension() {
        return ".ni";
    }

    @Override
    public Content content() {
        return Content.GAME;
    }

    @Override
    public String text(Export export) {
        return InformFiles.rewrite(export, InformSource.lone("")).source().story();
    }

    /** Keeps the source names and the author's own text of the source that it replaces. */
    @Override
    public Written write(Path target, Export export, GuardedWriter writer) throws FileException {
        writer.check(InformFiles.sourceOf(target), InformWriter.MARK);
        if (InformFiles.isProject(target)) {
            ProjectFolder project = new ProjectFolder(target);
            writer.check(project.identity(), "");
            for (InformExtension extension : InformExtension.values()) {
                writer.check(project.file(extension), InformWriter.MARK);
            }
        }
        InformFiles.Written written = InformFiles.write(target, export);
        return new Written(
                export.plan().metadata().withIfid(written.ifid()),
                String.join("\n", written.warnings()),
                String.join("\n", written.toldOnce()));
    }

    @Override
    public Optional<ProtectedWork> protectedWork() {
        return Optional.of(new ProtectedWork(
                title(),
                file -> file.isPlain()
                        && (file.has(TITLE_LINE)
                                || file.has(Pattern.quote(InformWriter.MARK))
                                || file.has(" is a room\\.")),
                ".ni",
                ".i7",
                ".i7x"));
    }
}
