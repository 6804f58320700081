package dev.enfilade.formats;

import dev.enfilade.formats.enfilade.PlanFile;
import dev.enfilade.formats.importing.ImportChoices;
import dev.enfilade.formats.importing.ImportCleanUp;
import dev.enfilade.formats.importing.ImportResult;
import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.io.Decimals;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.InputFile;
import dev.enfilade.formats.io.JsonValue;
import dev.enfilade.formats.io.XmlElement;
import dev.enfilade.formats.spi.ImportFormat;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.settings.Georeference;
import dev.enfilade.plan.settings.NarrationSettings;
import dev.enfilade.text.FaultLog;
import dev.enfilade.text.RefusalException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.TopologyException;

/** Opens a plan from a file, several files, a zip or a folder, choosing the reader by what they hold. */
public final class PlanReader {
    /**
     * What was read and from where. Only a plan file is one that saving may write back to.
     *
     * @param imported how someone else's file was read; absent for a plan file
     */
    public record Opened(
            Plan plan,
            List<Problem> problems,
            @Nullable Path planFile,
            List<Path> sources,
            @Nullable ImportResult imported) {
        /** What the window begins with when it is given no file. */
        public static final Opened NOTHING = blank(NarrationSettings.Style.STORY);

        /** A new plan in a style. */
        public static Opened blank(NarrationSettings.Style style) {
            return new Opened(
                    Plan.EMPTY.withNarrationSettings(NarrationSettings.USUAL.withStyle(style)),
                    List.of(),
                    null,
                    List.of());
        }

        public Opened(Plan plan, List<Problem> problems, @Nullable Path planFile, List<Path> sources) {
            this(plan, problems, planFile, sources, null);
        }
    }

    private interface Reader {
        void read(RawImport rawImport) throws FileException;
    }

    private final List<Path> paths;
    private final ImportChoices choices;
    private final Work work;
    private final InputCollector collector;

    private PlanReader(List<Path> paths, ImportChoices choices, Work work) {
        this.paths = paths;
        this.choices = choices;
        this.work = work;
        this.collector = new InputCollector(work);
    }

    public static Opened read(Path path) throws FileException {
        return read(List.of(path), ImportChoices.USUAL, Work.TO_THE_END);
    }

    /**
     * Reads the paths as one plan.
     *
     * @throws CancellationException if the work is called off
     */
    public static Opened read(List<Path> paths, ImportChoices choices, Work work) throws FileException {
        try {
            return new PlanReader(paths, choices, work).read();
        } catch (RefusalException e) {
            throw new FileException(paths.get(0), "cannot be made into a plan: " + e.getMessage(), e);
        } catch (TopologyException e) {
            // The clean-up is meant to mend every shape, so this is a fault. The place may still help the user past it.
            throw new FileException(
                    paths.get(0),
                    "has shapes that could not be mended, near " + e.getCoordinate() + ": " + FaultLog.explain(e),
                    e);
        } catch (OutOfMemoryError e) {
            throw new FileException(
                    paths.get(0), "needs more memory than Java was given; start it with a larger -Xmx", e);
        }
    }

    private Opened read() throws FileException {
        for (Path path : paths.stream().distinct().toList()) {
            collector.add(path);
        }
        List<JsonValue> json = collector.json();
        List<InputFile> others = collector.others();
        for (JsonValue file : json) {
            if (PlanFile.recognises(file)) {
                if (json.size() + others.size() > 1) {
                    throw file.complaint("is a whole plan, and cannot be opened together with other files");
                }
                Plan plan = PictureFile.gathered(PlanFile.read(file), file.file());
                Georeference.Origin origin = choices.origin();
                return new Opened(
                        origin == null ? plan : plan.placedAt(origin), List.of(), file.file(), List.of(file.file()));
            }
        }
        if (others.isEmpty()) {
            ImportFormat.OfJson format = Formats.all(ImportFormat.OfJson.class).stream()
                    .filter(each -> each.recognises(json))
                    .reduce((general, dialect) -> dialect)
                    .orElseThrow();
            return imported(format, rawImport -> format.read(rawImport, json));
        }
        InputFile only = others.get(0);
        if (json.size() + others.size() > 1) {
            throw new FileException(only.file(), "is a whole building, and cannot be opened together with other files");
        }
        for (ImportFormat.OfBytes format : Formats.all(ImportFormat.OfBytes.class)) {
            if (format.recognises(only)) {
                return imported(format, rawImport -> format.read(rawImport, only));
            }
        }
        return importedXml(only);
    }

    private Opened importedXml(InputFile input) throws FileException {
        List<ImportFormat.OfXml> formats = Formats.all(ImportFormat.OfXml.class);
        Predicate<XmlElement> isFeature = formats.stream()
                .<Predicate<XmlElement>>map(format -> format::isFeature)
                .reduce(element -> false, Predicate::or);
        XmlElement root = XmlElement.read(input, isFeature, work);
        for (ImportFormat.OfXml format : formats) {
            if (format.recognises(root)) {
                return imported(format, rawImport -> format.read(rawImport, root));
            }
        }
        throw new FileException(
                root.file(),
                "is XML, but not " + Formats.titles(ImportFormat.OfXml.class) + ": it begins with <"
                        + Decimals.shortened(root.name()) + ">");
    }

    private Opened imported(ImportFormat format, Reader reader) throws FileException {
        RawImport rawImport = new RawImport(paths.get(0), format.title(), title(), choices, work);
        collector
                .passedOver()
                .forEach(name -> rawImport
                        .report()
                        .passedOver(
                                "other files and folders, which are damaged, not floorplans or not part of this one",
                                name));
        reader.read(rawImport);
        ImportResult imported = ImportCleanUp.of(rawImport);
        return new Opened(imported.plan(), imported.problems(), null, collector.sources(), imported);
    }

    private String title() {
        Path first = paths.get(0).toAbsolutePath().normalize();
        boolean folder = Files.isDirectory(first);
        Path named =
                !folder && (paths.size() > 1 || InputCollector.isOneOfThreeFiles(first)) ? first.getParent() : first;
        return named == null || named.getFileName() == null
                ? Plan.EMPTY.title()
                : named.getFileName()
                        .toString()
                        .replaceFirst(folder || !named.equals(first) ? "$" : "(?<=.)\\.\\w{1,8}$", "");
    }
}
