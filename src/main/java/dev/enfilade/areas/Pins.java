package dev.enfilade.areas;

import dev.enfilade.areas.Area.Reason;
import dev.enfilade.areas.Layout.Shortfall;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Pin;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Applies the designer's pins to the sites that a floor has without them. */
final class Pins {
    /** A pin stands in for, or removes, the nearest site if that is within this many metres. */
    private static final double RANGE = 1.5;

    private static final double LEAST_SPACING = 0.3;

    private Pins() {}

    static boolean removes(Pin pin, Point site, List<Site> sites) {
        return pin.removes() && claims(pin, site, sites);
    }

    private static boolean claims(Pin pin, Point site, List<Site> sites) {
        double distance = pin.at().distance(site);
        return distance <= RANGE && sites.stream().noneMatch(other -> pin.at().distance(other.at()) < distance);
    }

    /** The sites that the pins make and those that they leave, apart from doors' sites, which are placed afresh. */
    static List<Site> apply(List<Pin> pins, List<Site> proposed, Ground ground, List<Shortfall> shortfalls) {
        List<Site> sites = new ArrayList<>();
        for (Pin pin : pins) {
            if (!pin.removes()) {
                Optional<Point> at = ground.walls()
                        .settle(pin.at(), 0.05)
                        .filter(spot ->
                                sites.stream().allMatch(site -> site.at().distance(spot) >= LEAST_SPACING));
                at.ifPresentOrElse(
                        spot -> sites.add(new Site(spot, Reason.PINNED, pin)),
                        () -> shortfalls.add(new Shortfall(Shortfall.Kind.PIN_CROWDED, pin.at())));
            }
        }
        List<Site> pinned = List.copyOf(sites);
        for (Site site : proposed) {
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
    static void reportRefusals(List<Pin> pins, List<Site> before, List<Site> after, List<Shortfall> shortfalls) {
        for (Pin pin : pins) {
            Stream<Site> removed = before.stream().filter(site -> removes(pin, site.at(), before));
            if (removed.anyMatch(gone -> after.stream()
                    .anyMatch(site -> site.pin() == null && site.at().distance(gone.at()) < LEAST_SPACING))) {
                shortfalls.add(new Shortfall(Shortfall.Kind.REMOVAL_REFUSED, pin.at()));
            }
        }
    }
}
