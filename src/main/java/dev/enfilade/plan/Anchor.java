package dev.enfilade.plan;

import dev.enfilade.geometry.Box;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.parts.AnchorClaim;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A named point that claims the space round it as a location. */
@RecordBuilder
public record Anchor(String id, int level, String name, Point at, AnchorClaim claim)
        implements Anchorable, AnchorBuilder.With {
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
    public Anchor renamed(String name) {
        return withName(name);
    }

    @Override
    public Optional<Anchor> anchor() {
        return Optional.of(this);
    }

    @Override
    public List<String> references() {
        return Stream.ofNullable(claim.data().region()).toList();
    }

    @Override
    public Anchor moved(UnaryOperator<Point> move) {
        return withAt(move.apply(at));
    }

    @Override
    public Anchor placed(String id, int level) {
        return withId(id).withLevel(level);
    }

    @Override
    public Anchor claiming(AnchorClaim claim) {
        return withClaim(claim);
    }

    @Override
    public boolean needsName() {
        return true;
    }

    @Override
    public Anchor turned(DoubleUnaryOperator bearing, boolean mirrored) {
        return this;
    }

    @Override
    public Anchor withReferences(UnaryOperator<String> map) {
        return withClaim(claim.withReferences(map));
    }
}
