<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-marrow-project">
    <comment>Marrow project</comment>
    <icon name="marrow"/>
    <glob pattern="*.marrow"/>
  </mime-type>
  <mime-type type="application/x-marrow-style">
    <comment>Marrow rig style</comment>
    <icon name="marrow"/>
    <glob pattern="*.marrowstyle"/>
  </mime-type>
  <mime-type type="application/x-fbx">
    <comment>FBX model</comment>
    <glob pattern="*.fbx"/>
  </mime-type>
  <mime-type type="model/x-vrm">
    <comment>VRM avatar</comment>
    <sub-class-of type="model/gltf-binary"/>
    <glob pattern="*.vrm"/>
  </mime-type>
  <mime-type type="model/x-ply">
    <comment>PLY mesh or point cloud</comment>
    <glob pattern="*.ply"/>
  </mime-type>
  <mime-type type="model/vnd.collada+xml">
    <comment>COLLADA model</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.dae"/>
  </mime-type>
</mime-info>
