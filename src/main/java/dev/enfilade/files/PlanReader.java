package dev.enfilade.files;

import dev.enfilade.formats.Decimals;
import dev.enfilade.formats.FileException;
import dev.enfilade.formats.Input;
import dev.enfilade.formats.JsonValue;
import dev.enfilade.formats.Xml;
import dev.enfilade.formats.dxf.DxfReader;
import dev.enfilade.formats.enfilade.PlanFile;
import dev.enfilade.formats.geojson.GeoJsonReader;
import dev.enfilade.formats.imdf.ImdfReader;
import dev.enfilade.formats.indoorgml.IndoorGmlReader;
import dev.enfilade.formats.osm.OsmReader;
import dev.enfilade.formats.sweethome.SweetHomeReader;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Georeference;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.survey.CleanUp;
import dev.enfilade.survey.ImportChoices;
import dev.enfilade.survey.Imported;
import dev.enfilade.survey.Survey;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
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
            @Nullable Imported imported) {
        public static final Opened NOTHING = new Opened(Plan.EMPTY, List.of(), null, List.of());

        public Opened(Plan plan, List<Problem> problems, @Nullable Path planFile, List<Path> sources) {
            this(plan, problems, planFile, sources, null);
        }
    }

    private interface Reader {
        void read(Survey survey) throws FileException;
    }

    private final List<Path> paths;
    private final ImportChoices choices;
    private final Work work;
    private final Gathering gathering;

    private PlanReader(List<Path> paths, ImportChoices choices, Work work) {
        this.paths = paths;
        this.choices = choices;
        this.work = work;
        this.gathering = new Gathering(work);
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
        } catch (IllegalArgumentException e) {
            throw new FileException(paths.get(0), "cannot be made into a plan: " + e.getMessage(), e);
        } catch (TopologyException e) {
            throw new FileException(paths.get(0), "has shapes too tangled to mend, near " + e.getCoordinate(), e);
        } catch (OutOfMemoryError e) {
            throw new FileException(
                    paths.get(0), "needs more memory than Java was given; start it with a larger -Xmx", e);
        }
    }

    private Opened read() throws FileException {
        for (Path path : paths.stream().distinct().toList()) {
            gathering.add(path);
        }
        List<JsonValue> json = gathering.json();
        List<Input> others = gathering.others();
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
            return ImdfReader.recognises(json)
                    ? imported("IMDF", survey -> ImdfReader.read(survey, json))
                    : imported(
                            "GeoJSON",
                            survey -> GeoJsonReader.read(
                                    survey,
                                    json.stream()
                                            .filter(GeoJsonReader::recognises)
                                            .toList()));
        }
        Input only = others.get(0);
        if (json.size() + others.size() > 1) {
            throw new FileException(only.file(), "is a whole building, and cannot be opened together with other files");
        }
        return DxfReader.recognises(only)
                ? imported("DXF", survey -> DxfReader.read(survey, only))
                : imported(Xml.read(
                        only,
                        element -> OsmReader.isFeature(element)
                                || IndoorGmlReader.isFeature(element)
                                || SweetHomeReader.isFeature(element),
                        work));
    }

    private Opened imported(Xml root) throws FileException {
        if (OsmReader.recognises(root)) {
            return imported("OpenStreetMap", survey -> OsmReader.read(survey, root));
        } else if (IndoorGmlReader.recognises(root)) {
            return imported("IndoorGML", survey -> IndoorGmlReader.read(survey, root));
        } else if (SweetHomeReader.recognises(root)) {
            return imported("Sweet Home 3D", survey -> SweetHomeReader.read(survey, root));
        }
        throw new FileException(
                root.file(),
                "is XML, but not OpenStreetMap, IndoorGML or Sweet Home 3D: it begins with <"
                        + Decimals.shortened(root.name()) + ">");
    }

    private Opened imported(String format, Reader reader) throws FileException {
        Survey survey = new Survey(paths.get(0), format, title(), choices, work);
        gathering
                .passedOver()
                .forEach(name -> survey.report()
                        .passedOver(
                                "other files and folders, which are damaged, not floorplans or not part of this one",
                                name));
        reader.read(survey);
        Imported imported = CleanUp.of(survey);
        return new Opened(imported.plan(), imported.problems(), null, gathering.sources(), imported);
    }

    private String title() {
        Path first = paths.get(0).toAbsolutePath().normalize();
        boolean folder = Files.isDirectory(first);
        Path named = !folder && (paths.size() > 1 || Gathering.isPaperFile(first)) ? first.getParent() : first;
        return named == null || named.getFileName() == null
                ? Plan.EMPTY.title()
                : named.getFileName()
                        .toString()
                        .replaceFirst(folder || !named.equals(first) ? "$" : "(?<=.)\\.\\w{1,8}$", "");
    }
}
