#pragma once

#include <QObject>

namespace marrow {

/// Declared apart from its cases, whose raw strings moc cannot read.
class SceneFormatsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void instancesArePlacedAsAViewerShowsThem();
    void sparseAndQuantisedPositionsAreRead();
    void meshoptDataIsUnpacked();
    void meshAndJointsComeFromTheBindPoseWhateverTheNodesHold();
    void aBindSpaceOfOtherAxesAndSizeIsPlacedByTheRoot();
    void placeholderMatricesOfWeightlessJointsAreNotBelieved();
    void weightlessJointsAndRigidMeshesAreKeptApart();
    void faultyWeightsAreRepairedWithAWarning();
    void stepsAndSplinesArePlayedAsSpecified();
    void anOldVrmIsTurnedToFaceForwardAndGivesRoles();
    void anOldVrmKeepsItsTermsFaceSpringsAndShading();
    void meshoptOfVersion1IsUnpacked();
    void gpuInstancesAreMeshesThatShareTheirGeometry();
    void whatIsNotShownIsKeptButShapesNothing();
    void aMeshThatNothingMovesStaysStill();
    void inBetweensAndANodesWeightsSurviveGltf();
    void unknownExtensionsAreCarriedOrListed();
    void sparseMorphsCostWhatTheyHold();
    void limitsAreWhereTheDocsSay();
    void badGltfIsRefusedWithTheCause();
    void textFbxArrivesUprightInMetresAndTurnsAboutItsPivot();
    void colladaArrivesUprightInMetresWithItsSkin();
    void aFaultInALibraryCostsOnlyARefusal();
    void assimpsTestModelsAreReadOrRefused();
};

} // namespace marrow
