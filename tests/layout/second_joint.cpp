// A type that core/model defines otherwise, for the check of definitions to catch.
namespace marrow {

struct Joint {
    double angle;
};

double angleOf(const Joint& joint) {
    return joint.angle;
}

} // namespace marrow
