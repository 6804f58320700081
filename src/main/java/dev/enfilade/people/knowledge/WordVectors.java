package dev.enfilade.people.knowledge;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** Word embeddings, less their mean: in small ones the mean dwarfs all else, and makes every word like every other. Immutable. */
public final class WordVectors {
    public static final WordVectors NONE = new WordVectors(Map.of());

    private final Map<String, float[]> vectors;
    private final double[] mean;

    /** The vectors must be of one length, and are not copied. */
    public WordVectors(Map<String, float[]> vectors) {
        this.vectors = vectors;
        mean = new double
                [vectors.values().stream()
                        .findFirst()
                        .map(vector -> vector.length)
                        .orElse(0)];
        for (float[] vector : vectors.values()) {
            for (int i = 0; i < mean.length; i++) {
                mean[i] += vector[i] / (double) vectors.size();
            }
        }
    }

    /** Empty if either term has a word that has no vector. */
    OptionalDouble cosine(String one, String other) {
        double[] a = vector(one);
        double[] b = vector(other);
        double lengths = a.length == 0 || b.length == 0 ? 0 : Math.sqrt(dot(a, a) * dot(b, b));
        return lengths == 0 ? OptionalDouble.empty() : OptionalDouble.of(dot(a, b) / lengths);
    }

    private static double dot(double[] a, double[] b) {
        return IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
    }

    /** A term's own, or the sum of its words'. */
    private double[] vector(String term) {
        double[] sum = new double[mean.length];
        for (String word : vectors.containsKey(term) ? List.of(term) : List.of(term.split(" "))) {
            float[] vector = vectors.get(word);
            if (vector == null) {
                return new double[0];
            }
            Arrays.setAll(sum, i -> sum[i] + vector[i] - mean[i]);
        }
        return sum;
    }
}
