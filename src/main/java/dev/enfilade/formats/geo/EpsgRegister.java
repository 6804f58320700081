package dev.enfilade.formats.geo;

import dev.enfilade.geometry.Point;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.sis.measure.Units;
import org.apache.sis.referencing.CRS;
import org.apache.sis.referencing.CommonCRS;
import org.opengis.referencing.crs.ProjectedCRS;
import org.opengis.referencing.crs.SingleCRS;
import org.opengis.referencing.cs.AxisDirection;
import org.opengis.referencing.cs.CoordinateSystemAxis;
import org.opengis.referencing.operation.MathTransform;
import org.opengis.referencing.operation.TransformException;
import org.opengis.util.FactoryException;

/** The whole EPSG register, with each system's axes and units, as Apache SIS ships it. It takes about two seconds to open. */
final class EpsgRegister {

    /** SIS warns of each datum grid that is not installed, and then does without it. A logger keeps its level only while it is held. */
    private static final Logger LOG = Logger.getLogger("org.apache.sis");

    static {
        LOG.setLevel(Level.OFF);
    }

    private EpsgRegister() {}

    private static Optional<SingleCRS> horizontal(String code) {
        try {
            return Optional.ofNullable(CRS.getHorizontalComponent(CRS.forCode(code)));
        } catch (FactoryException e) {
            return Optional.empty();
        }
    }

    static boolean isNorthFirst(String code) {
        return horizontal(code).filter(EpsgRegister::isNorthFirst).isPresent();
    }

    /** Round a pole both axes point south or north, and only their letters tell them apart. */
    private static boolean isNorthFirst(SingleCRS system) {
        CoordinateSystemAxis first = system.getCoordinateSystem().getAxis(0);
        return first.getDirection().equals(AxisDirection.NORTH)
                || first.getDirection().equals(AxisDirection.SOUTH)
                || first.getAbbreviation().equals("N");
    }

    static Optional<Crs> find(String code) {
        return horizontal(code).flatMap(system -> {
            try {
                MathTransform toEarth = CRS.findOperation(system, CommonCRS.WGS84.normalizedGeographic(), null)
                        .getMathTransform();
                MathTransform fromEarth = toEarth.inverse();
                UnaryOperator<Point> ordered =
                        isNorthFirst(system) ? point -> new Point(point.y(), point.x()) : UnaryOperator.identity();
                return Optional.of(new Crs(
                        point -> apply(toEarth, ordered.apply(point)),
                        degrees -> ordered.apply(apply(fromEarth, degrees)),
                        system instanceof ProjectedCRS
                                ? OptionalDouble.of(1
                                        / Units.toStandardUnit(system.getCoordinateSystem()
                                                .getAxis(0)
                                                .getUnit()))
                                : OptionalDouble.empty(),
                        false));
            } catch (FactoryException | TransformException | IllegalArgumentException e) {
                // The last is thrown for a system that moves with its continent, which cannot be used without a date.
                return Optional.empty();
            }
        });
    }

    private static Point apply(MathTransform transform, Point point) {
        double[] position = {point.x(), point.y()};
        try {
            transform.transform(position, 0, position, 0, 1);
        } catch (TransformException e) {
            throw Crs.outside(point, e);
        }
        return new Point(position[0], position[1]);
    }
}
