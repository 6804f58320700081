package dev.enfilade.plan;

import dev.enfilade.text.RefusalException;
import java.util.List;
import java.util.stream.Stream;

/** An edge that the designer drew between two locations. Edges with the same name make one relation. */
public record Relation(String id, String name, Spot from, Spot to, boolean directed, double weight) implements Element {
    /** The relation between locations that share a border. */
    public static final String NEIGHBOUR = "neighbour";

    /** The relation between locations that one can pass between. */
    public static final String TRAVERSABLE = "traversable";

    public Relation {
        if (name.isBlank()) {
            throw new RefusalException("a relation needs a name");
        }
        if (name.equals(NEIGHBOUR) || name.equals(TRAVERSABLE)) {
            throw new RefusalException("the relation “" + name + "” follows from the plan; give yours another name");
        }
        if (!(weight >= 0)) {
            throw new RefusalException("a relation's weight cannot be less than 0");
        }
    }

    @Override
    public ElementKind kind() {
        return ElementKind.RELATION;
    }

    @Override
    public List<String> references() {
        return Spot.ids(Stream.of(from, to));
    }

    @Override
    public Relation withName(String name) {
        return new Relation(id, name, from, to, directed, weight);
    }

    public Relation withEnds(Spot from, Spot to) {
        return new Relation(id, name, from, to, directed, weight);
    }

    public Relation reversed() {
        return new Relation(id, name, to, from, directed, weight);
    }

    public Relation withDirected(boolean directed) {
        return new Relation(id, name, from, to, directed, weight);
    }

    public Relation withWeight(double weight) {
        return new Relation(id, name, from, to, directed, weight);
    }
}
