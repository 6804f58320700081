package dev.enfilade.space.areas;

import dev.enfilade.geometry.Point;
import dev.enfilade.plan.AreaPin;
import dev.enfilade.space.areas.Area.Reason;
import dev.enfilade.space.areas.AreaLayout.Shortfall;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Adds, names and removes a floor's sites as the designer's pins ask. */
final class PinnedSites {
    /** A pin stands in for, or removes, the nearest site if that is within this many metres. */
    private static final double RANGE = 1.5;

    private static final double LEAST_SPACING = 0.3;

    private PinnedSites() {}

    static boolean removes(AreaPin pin, Point site, List<AreaSite> sites) {
        return pin.removes() && claims(pin, site, sites);
    }

    private static boolean claims(AreaPin pin, Point site, List<AreaSite> sites) {
        double distance = pin.at().distance(site);
        return distance <= RANGE && sites.stream().noneMatch(other -> pin.at().distance(other.at()) < distance);
    }

    /** The sites that the pins make and those that they leave, apart from doors' sites, which are placed afresh. */
    static List<AreaSite> apply(
            List<AreaPin> pins, List<AreaSite> proposed, FloorShape floorShape, List<Shortfall> shortfalls) {
        List<AreaSite> sites = new ArrayList<>();
        for (AreaPin pin : pins) {
            if (!pin.removes()) {
                Optional<Point> at = floorShape
                        .walls()
                        .settle(pin.at(), 0.05)
                        .filter(spot ->
                                sites.stream().allMatch(site -> site.at().distance(spot) >= LEAST_SPACING));
                at.ifPresentOrElse(
                        spot -> sites.add(new AreaSite(spot, Reason.PINNED, pin)),
                        () -> shortfalls.add(new Shortfall(Shortfall.Kind.PIN_CROWDED, pin.at())));
            }
        }
        List<AreaSite> pinned = List.copyOf(sites);
        for (AreaSite site : proposed) {
            boolean crowded = pinned.stream().anyMatch(pin -> pin.at().distance(site.at()) < LEAST_SPACING);
            if (site.reason() != Reason.DOOR
                    && !crowded
                    && pins.stream().noneMatch(pin -> claims(pin, site.at(), proposed))) {
                sites.add(site);
            }
        }
        return sites;
    }

    /** Reports each removed area that had to stay. */
    static void reportRefusals(
            List<AreaPin> pins, List<AreaSite> before, List<AreaSite> after, List<Shortfall> shortfalls) {
        for (AreaPin pin : pins) {
            Stream<AreaSite> removed = before.stream().filter(site -> removes(pin, site.at(), before));
            if (removed.anyMatch(gone -> after.stream()
                    .anyMatch(site -> site.pin() == null && site.at().distance(gone.at()) < LEAST_SPACING))) {
                shortfalls.add(new Shortfall(Shortfall.Kind.REMOVAL_REFUSED, pin.at()));
            }
        }
    }
}
