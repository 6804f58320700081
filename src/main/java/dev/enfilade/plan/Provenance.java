package dev.enfilade.plan;

import java.util.Collection;
import java.util.Map;
import org.pcollections.HashTreePMap;
import org.pcollections.HashTreePSet;
import org.pcollections.PMap;
import org.pcollections.PSet;

/**
 * What importing leaves on a plan's elements, by id.
 *
 * @param foreign the properties that an element came with and that mean nothing here, as the text of a JSON object
 * @param inferred the doors that the file did not have
 */
public record Provenance(PMap<String, String> foreign, PSet<String> inferred) {
    public static final Provenance NONE = new Provenance(HashTreePMap.empty(), HashTreePSet.empty());

    public static Provenance of(Map<String, String> foreign, Collection<String> inferred) {
        return new Provenance(HashTreePMap.from(foreign), HashTreePSet.from(inferred));
    }

    /** This, once the designer has vouched for some doors. */
    public Provenance confirming(Collection<String> doors) {
        return new Provenance(foreign, inferred.minusAll(doors));
    }

    Provenance without(Collection<String> ids) {
        return new Provenance(foreign.minusAll(ids), inferred.minusAll(ids));
    }
}
