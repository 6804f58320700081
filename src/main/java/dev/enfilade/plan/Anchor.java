package dev.enfilade.plan;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A named point that claims the space round it as a location. */
public record Anchor(String id, int level, String name, Point at, AnchorClaim claim) implements Anchorable {
    public Anchor(String id, int level, String name, Point at, double radius) {
        this(id, level, name, at, AnchorClaim.USUAL.withRadius(radius));
    }

    public double radius() {
        return claim.radius();
    }

    /** A box round all that it can claim. */
    public Box reach() {
        return Box.around(at, radius());
    }

    @Override
    public ElementKind kind() {
        return ElementKind.ANCHOR;
    }

    @Override
    public Optional<Anchor> anchor() {
        return Optional.of(this);
    }

    @Override
    public List<String> references() {
        return List.of(claim.data().region());
    }

    @Override
    public Anchor moved(UnaryOperator<Point> move) {
        return new Anchor(id, level, name, move.apply(at), claim);
    }

    @Override
    public Anchor placed(String id, int level) {
        return new Anchor(id, level, name, at, claim);
    }

    @Override
    public Anchor withName(String name) {
        return new Anchor(id, level, name, at, claim);
    }

    @Override
    public Anchor withClaim(AnchorClaim claim) {
        return new Anchor(id, level, name, at, claim);
    }
}
