package dev.enfilade.plan.settings;

import java.util.Collection;
import java.util.Map;
import org.pcollections.HashTreePMap;
import org.pcollections.HashTreePSet;
import org.pcollections.PMap;
import org.pcollections.PSet;

/**
 * Records, by element id, what an import kept from the file and what it made up.
 *
 * @param foreign the properties that an element came with and that mean nothing here, as the text of a JSON object
 * @param inferred the doors that the file did not have
 */
public record ImportProvenance(PMap<String, String> foreign, PSet<String> inferred) {
    public static final ImportProvenance NONE = new ImportProvenance(HashTreePMap.empty(), HashTreePSet.empty());

    public static ImportProvenance of(Map<String, String> foreign, Collection<String> inferred) {
        return new ImportProvenance(HashTreePMap.from(foreign), HashTreePSet.from(inferred));
    }

    /** This, once the designer has vouched for some doors. */
    public ImportProvenance confirming(Collection<String> doors) {
        return new ImportProvenance(foreign, inferred.minusAll(doors));
    }

    public ImportProvenance without(Collection<String> ids) {
        return new ImportProvenance(foreign.minusAll(ids), inferred.minusAll(ids));
    }
}
