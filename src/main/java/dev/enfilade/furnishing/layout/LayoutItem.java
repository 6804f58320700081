package dev.enfilade.furnishing.layout;

import dev.enfilade.furnishing.catalogue.FurnitureClass;
import dev.enfilade.furnishing.catalogue.ObjectFeature;
import dev.enfilade.furnishing.catalogue.Placement;
import dev.enfilade.geometry.OrientedRectangle;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.parts.Footprint;
import dev.enfilade.plan.parts.Furniture;
import dev.enfilade.plan.parts.LandmarkTraits;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An object in a layout.
 *
 * @param owner the index of the item that it stands on, at or next to; {@link #NO_OWNER} if none
 * @param landmark the id that it has in the plan; absent for a new one
 * @param merit how well its place suits its attractors and detractors: 0 at best, and else less
 */
public record LayoutItem(
        FurnitureClass type,
        Placement placement,
        OrientedRectangle body,
        double elevation,
        int owner,
        @Nullable String landmark,
        double merit) {
    static final int NO_OWNER = -1;

    /** The top of what is walked under, and of what must be left free. */
    static final double HEADROOM = 2;

    double top() {
        return elevation + type.property(FurnitureClass.HEIGHT);
    }

    Furniture.Mount mount() {
        return elevation > 0 ? Furniture.Mount.RAISED : type.isFlat() ? Furniture.Mount.FLAT : Furniture.Mount.STANDING;
    }

    /** Whether it hangs on a wall. What stands on another object is raised too, but its class is not. */
    boolean isHung() {
        return elevation > 0 && type.property(FurnitureClass.ELEVATION) > 0;
    }

    boolean isNew() {
        return landmark == null;
    }

    /** Its body, and then its features. */
    List<PlacedFeature> features(int index) {
        String name = "the " + type.name();
        List<PlacedFeature> features = new ArrayList<>();
        // What is flat lies just under the floor, where only another of its kind can meet it.
        features.add(PlacedFeature.of(
                ObjectFeature.OFF_LIMIT, body, type.isFlat() ? elevation - 0.01 : elevation, top(), index, name));
        for (ObjectFeature feature : type.features()) {
            boolean solid = feature.tag().equals(ObjectFeature.OFF_LIMIT);
            boolean upon = feature.face() == ObjectFeature.Face.TOP;
            double bottom = upon ? top() : solid ? elevation : 0;
            double top = upon || !solid ? bottom + HEADROOM : top();
            feature.on(body)
                    .forEach(shape -> features.add(PlacedFeature.of(feature.tag(), shape, bottom, top, index, name)));
        }
        return features;
    }

    public Landmark asLandmark(String id, int level, @Nullable String within, boolean pinned) {
        FurnitureClass.Prose prose = type.prose();
        return new Landmark(
                id,
                level,
                prose.name(),
                body.centre().rounded(),
                prose.portable() ? Landmark.Type.PORTABLE : Landmark.Type.FIXTURE,
                prose.text(),
                new Footprint(
                        body.width(), body.depth(), Math.rint(1e6 * body.ahead().bearing()) / 1e6 + 0.0),
                null,
                LandmarkTraits.NONE
                        .withAliases(prose.aliases())
                        .withHolds(prose.holds())
                        .withWithin(within)
                        .withSeat(type.property(FurnitureClass.SEATS) > 0),
                new Furniture(type.id(), mount(), pinned));
    }
}
