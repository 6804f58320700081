package dev.enfilade.furnishing.catalogue;

import static java.util.Objects.requireNonNull;

import dev.enfilade.plan.Plan;
import dev.enfilade.plan.parts.Furniture;
import dev.enfilade.plan.settings.FurnitureLibrary;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The furniture classes and layout plans that a plan can use: those that are shipped, under its own libraries. Immutable. */
public final class Catalogue {
    /** The class that the rooms of a house descend from. */
    public static final String ROOM = "room";

    private static final List<String> SHIPPED = List.of("classes.furniture", "rooms.furniture", "houses.furniture");
    private static final int MOST_REMEMBERED = 8;
    private static final Map<List<FurnitureLibrary>, Catalogue> READ = new ConcurrentHashMap<>();
    private static final Map<List<FurnitureLibrary>, LibraryException> REFUSED = new ConcurrentHashMap<>();

    private final Map<String, FurnitureClass> classes;
    private final List<LayoutPlan> plans;
    private final PlanLabels labels;

    private Catalogue(List<FurnitureLibrary> own) {
        LibraryDefinitions definitions =
                new LibraryDefinitions(Stream.concat(SHIPPED.stream().map(Catalogue::shipped), own.stream())
                        .toList());
        classes = definitions.classes();
        plans = definitions.plans();
        Set<String> ownFiles = own.stream().map(FurnitureLibrary::file).collect(Collectors.toSet());
        labels = new PlanLabels(plans, plan -> ownFiles.contains(definitions.fileOf(plan)));
    }

    private static FurnitureLibrary shipped(String name) {
        try (InputStream in = requireNonNull(Catalogue.class.getResourceAsStream("/dev/enfilade/furniture/" + name))) {
            return new FurnitureLibrary("built-in " + name, new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * The catalogue with some libraries added.
     *
     * @throws LibraryException if one has a mistake
     */
    public static Catalogue with(List<FurnitureLibrary> libraries) {
        if (READ.size() + REFUSED.size() > MOST_REMEMBERED) {
            READ.clear();
            REFUSED.clear();
        }
        LibraryException known = REFUSED.get(libraries);
        if (known != null) {
            throw known;
        }
        try {
            return READ.computeIfAbsent(libraries, Catalogue::new);
        } catch (LibraryException e) {
            REFUSED.put(libraries, e);
            throw e;
        }
    }

    /** A plan's catalogue; just what is shipped if its libraries have a {@link #mistakeIn mistake}, so that it still opens. */
    public static Catalogue of(Plan plan) {
        try {
            return with(plan.libraries());
        } catch (LibraryException e) {
            return READ.computeIfAbsent(List.of(), Catalogue::new);
        }
    }

    public static Optional<String> mistakeIn(Plan plan) {
        try {
            with(plan.libraries());
            return Optional.empty();
        } catch (LibraryException e) {
            return Optional.ofNullable(e.getMessage());
        }
    }

    public Optional<FurnitureClass> find(String id) {
        return Optional.ofNullable(classes.get(id));
    }

    public FurnitureClass classOf(Furniture furniture) {
        return find(furniture.className()).orElseGet(() -> FurnitureClass.unknown(furniture.className()));
    }

    /** The classes that can stand in a room. */
    public List<FurnitureClass> furniture() {
        return classes.values().stream()
                .filter(each -> !each.isAbstract() && !each.isA(ROOM))
                .toList();
    }

    public List<LayoutPlan> plans() {
        return plans;
    }

    public List<LayoutPlan> plans(LayoutPlan.Kind kind) {
        return plans.stream().filter(plan -> plan.kind() == kind).toList();
    }

    /** The plan that has a label, whatever the case and the punctuation. */
    public Optional<LayoutPlan> planLabelled(String label) {
        return labels.exactly(label);
    }

    /** The room plan that a name asks for: "Guest bedroom 2" and "BDRM. 2" ask for a bedroom, and "Kitchen corridor" for none. */
    public Optional<LayoutPlan> planFor(String roomName) {
        return labels.forRoom(roomName);
    }
}
