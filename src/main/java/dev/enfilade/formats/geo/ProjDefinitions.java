package dev.enfilade.formats.geo;

import dev.enfilade.geometry.Point;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.locationtech.proj4j.CRSFactory;
import org.locationtech.proj4j.CoordinateReferenceSystem;
import org.locationtech.proj4j.CoordinateTransform;
import org.locationtech.proj4j.CoordinateTransformFactory;
import org.locationtech.proj4j.Proj4jException;
import org.locationtech.proj4j.ProjCoordinate;

/** The coordinate systems that Proj4J works out: PROJ strings, and most EPSG and ESRI codes. */
final class ProjDefinitions {

    /** Proj4J puts points of these kinds of system kilometres from where PROJ does, or cannot bring them back. */
    private static final Pattern UNRELIABLE = Pattern.compile(
            "\\+proj=(poly|omerc|cass)\\b|\\+proj=merc\\b.*\\+lat_ts=(?!0(\\.0*)?\\s)|\\+proj=longlat.*\\+pm=");

    private ProjDefinitions() {}

    static Optional<Crs> parse(String definition) {
        return make(factory -> factory.createFromParameters("given", definition));
    }

    static Optional<Crs> find(String code) {
        return make(factory -> factory.createFromName(code));
    }

    private static Optional<Crs> make(Function<CRSFactory, CoordinateReferenceSystem> definition) {
        try {
            CRSFactory factory = new CRSFactory();
            CoordinateReferenceSystem system = definition.apply(factory);
            CoordinateReferenceSystem earth = factory.createFromParameters("WGS 84", "+proj=longlat +datum=WGS84");
            String parameters = system.getParameterString();
            return UNRELIABLE.matcher(parameters).find()
                    ? Optional.empty()
                    : Optional.of(new Crs(
                            between(system, earth),
                            between(earth, system),
                            system.isGeographic()
                                    ? OptionalDouble.empty()
                                    : OptionalDouble.of(system.getProjection().getFromMetres()),
                            parameters.matches("(?s).*\\+proj=(utm|e?tmerc)\\b.*")));
        } catch (RuntimeException e) {
            // The library has no one exception for a definition that it cannot read.
            return Optional.empty();
        }
    }

    private static UnaryOperator<Point> between(CoordinateReferenceSystem from, CoordinateReferenceSystem to) {
        CoordinateTransform transform = new CoordinateTransformFactory().createTransform(from, to);
        return point -> {
            try {
                ProjCoordinate result =
                        transform.transform(new ProjCoordinate(point.x(), point.y()), new ProjCoordinate());
                return new Point(result.x, result.y);
            } catch (Proj4jException | IllegalStateException e) {
                throw Crs.outside(point, e);
            }
        };
    }
}
