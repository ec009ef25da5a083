<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>%1 holds more than 2 GB of text. Export it in a binary format.</source>
        <translation>%1 含有超过 2 GB 的文本。请以二进制格式导出。</translation>
    </message>
    <message>
        <source>%1 was not written, because an extension that the model came with is damaged. Export the model again from the program that made it.</source>
        <translation>模型自带的扩展已损坏，因此未写入 %1。请从制作它的程序重新导出模型。</translation>
    </message>
</context>
<context>
    <name>Project</name>
    <message>
        <source>Update Weights</source>
        <translation>更新权重</translation>
    </message>
</context>
<context>
    <name>ToolBars</name>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
</context>
<context>
    <name>marrow::Autosave</name>
    <message>
        <source>Recovering</source>
        <translation>正在恢复</translation>
    </message>
</context>
<context>
    <name>marrow::BlenderAddOn</name>
    <message>
        <source>Choose the Blender Program</source>
        <translation>选择 Blender 程序</translation>
    </message>
    <message>
        <source>Installing the Blender add-on</source>
        <translation>正在安装 Blender 插件</translation>
    </message>
    <message>
        <source>Blender Add-on</source>
        <translation>Blender 插件</translation>
    </message>
    <message>
        <source>The add-on is installed. Start Blender anew, press N in its 3D viewport, and choose the Marrow tab.</source>
        <translation>插件已安装。请重新启动 Blender，在 3D 视图中按 N，然后选择 Marrow 标签页。</translation>
    </message>
</context>
<context>
    <name>marrow::BodyDiagram</name>
    <message>
        <source>Joints of the body and hands</source>
        <translation>身体和手的关节</translation>
    </message>
</context>
<context>
    <name>marrow::BrushForm</name>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
</context>
<context>
    <name>marrow::ChainPanel</name>
    <message>
        <source>Chains let hair, skirts, capes, tails, ears and wings move on their own. The joints that are there stay as they are.</source>
        <translation>骨骼链可让头发、裙子、披风、尾巴、耳朵和翅膀独立运动。现有关节保持不变。</translation>
    </message>
    <message>
        <source>Add Chains to All That Hangs</source>
        <translation>为所有垂挂部位添加骨骼链</translation>
    </message>
    <message>
        <source>Add a Chain to a Part</source>
        <translation>为某个部位添加骨骼链</translation>
    </message>
    <message>
        <source>Click the part that needs a chain.</source>
        <translation>请点击需要骨骼链的部位。</translation>
    </message>
    <message>
        <source>Adding chains</source>
        <translation>正在添加骨骼链</translation>
    </message>
    <message>
        <source>Nothing that hangs was found without joints. You can point at a part instead.</source>
        <translation>未发现没有关节的垂挂部位。您可以改为直接指定部位。</translation>
    </message>
    <message>
        <source>Add Chains</source>
        <translation>添加骨骼链</translation>
    </message>
</context>
<context>
    <name>marrow::ClipCatalogue</name>
    <message>
        <source>Reading the clip library</source>
        <translation>正在读取片段库</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
</context>
<context>
    <name>marrow::ClipLibraryPanel</name>
    <message>
        <source>Search clips</source>
        <translation>搜索片段</translation>
    </message>
    <message>
        <source>Add Chosen Clips</source>
        <translation>添加所选片段</translation>
    </message>
    <message>
        <source>Export Chosen Clips…</source>
        <translation>导出所选片段…</translation>
    </message>
    <message>
        <source>Export a File for Each Clip</source>
        <translation>每个片段导出一个文件</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Add Clip Folder…</source>
        <translation>添加片段文件夹…</translation>
    </message>
    <message>
        <source>Add Clip Folder</source>
        <translation>添加片段文件夹</translation>
    </message>
    <message>
        <source>Look for New Clips</source>
        <translation>查找新片段</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Install Blender Add-on</source>
        <translation>安装 Blender 插件</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Clip library</source>
        <translation>片段库</translation>
    </message>
    <message>
        <source>Trim from</source>
        <translation>裁剪起点</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Trim to</source>
        <translation>裁剪终点</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>结尾</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Arm spacing</source>
        <translation>手臂间距</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Root motion</source>
        <translation>根运动</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Export as</source>
        <translation>导出为</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Stop Listing %1</source>
        <translation>不再列出 %1</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s) to %1.</source>
        <translation>
            <numerusform>已将 %n 个文件写入 %1。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>marrow::ClipSources</name>
    <message>
        <source>Idle</source>
        <translation>待机</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>行走</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>奔跑</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>Crouch</source>
        <translation>下蹲</translation>
    </message>
    <message>
        <source>Sit</source>
        <translation>坐下</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>转身</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>挥手</translation>
    </message>
    <message>
        <source>Swim</source>
        <translation>游泳</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>飞行</translation>
    </message>
    <message>
        <source>Slither</source>
        <translation>蛇行</translation>
    </message>
    <message>
        <source>Range of Motion</source>
        <translation>活动范围</translation>
    </message>
    <message>
        <source>Add Clip</source>
        <translation>添加片段</translation>
    </message>
    <message>
        <source>Exporting clips</source>
        <translation>正在导出片段</translation>
    </message>
</context>
<context>
    <name>marrow::ExportPanel</name>
    <message>
        <source>Include the clips</source>
        <translation>包含动画片段</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Replace the File</source>
        <translation>替换文件</translation>
    </message>
    <message>
        <source>Export %1 for %2</source>
        <translation>将 %1 导出到 %2</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>导出 %1</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Joints per vertex</source>
        <translation>每顶点关节数</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Name a file in a folder that exists.</source>
        <translation>请指定位于现有文件夹中的文件。</translation>
    </message>
    <message>
        <source>%1 exists, and will be replaced.</source>
        <translation>%1 已存在，将被替换。</translation>
    </message>
    <message>
        <source>This skeleton is not your rig&apos;s yet. Click Rig in the Model step first.</source>
        <translation>此骨架还不是您的绑定的骨架。请先在“模型”步骤中点击“绑定”。</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>Bake the swing into the clips</source>
        <translation>将摆动烘焙到片段中</translation>
    </message>
</context>
<context>
    <name>marrow::ExpressionPanel</name>
    <message>
        <source>Blink</source>
        <translation>眨眼</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>说话</translation>
    </message>
    <message>
        <source>Gaze Target</source>
        <translation>注视目标</translation>
    </message>
    <message>
        <source>Neutral Face</source>
        <translation>中性表情</translation>
    </message>
    <message>
        <source>Shapes to show</source>
        <translation>要显示的形状</translation>
    </message>
    <message>
        <source>Eyes and brows</source>
        <translation>眼睛和眉毛</translation>
    </message>
    <message>
        <source>Jaw, cheeks and nose</source>
        <translation>下颌、脸颊和鼻子</translation>
    </message>
    <message>
        <source>Lips</source>
        <translation>嘴唇</translation>
    </message>
    <message>
        <source>Visemes</source>
        <translation>视位</translation>
    </message>
</context>
<context>
    <name>marrow::FacePanel</name>
    <message>
        <source>Rig Face</source>
        <translation>绑定面部</translation>
    </message>
    <message>
        <source>Move Landmarks</source>
        <translation>移动特征点</translation>
    </message>
    <message>
        <source>Remove Face</source>
        <translation>移除面部绑定</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>眼睛</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>嘴</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Add lids and an inner mouth</source>
        <translation>添加眼睑和口腔</translation>
    </message>
    <message>
        <source>Only where the model has none. This cuts the lips apart and adds vertices.</source>
        <translation>仅在模型缺少时添加。这会切开嘴唇并添加顶点。</translation>
    </message>
    <message>
        <source>Drag the landmarks onto the eyes, brows, nose, lips and chin. Then click Rig Face.</source>
        <translation>将特征点拖到眼睛、眉毛、鼻子、嘴唇和下巴上，然后点击“绑定面部”。</translation>
    </message>
    <message>
        <source>Drag a landmark, and the face is fitted again.</source>
        <translation>拖动特征点后，面部会重新拟合。</translation>
    </message>
    <message>
        <source>Shapes added: %1. Joints added: %2.</source>
        <translation>已添加形状：%1。已添加关节：%2。</translation>
    </message>
    <message>
        <source>Adds a jaw, eyes, ARKit&apos;s shapes and visemes. The model&apos;s own shapes stay.</source>
        <translation>添加下颌、眼睛、ARKit 形状和视位。模型自带的形状保持不变。</translation>
    </message>
    <message>
        <source>Rigging the face</source>
        <translation>正在绑定面部</translation>
    </message>
    <message>
        <source>No face found. If there is one, click Move Landmarks and place them.</source>
        <translation>未找到面部。如果有面部，请点击“移动特征点”并放置它们。</translation>
    </message>
    <message>
        <source>Tick Eyes, Mouth or both.</source>
        <translation>请勾选“眼睛”、“嘴”或两者。</translation>
    </message>
    <message>
        <source>Fitting the face</source>
        <translation>正在拟合面部</translation>
    </message>
</context>
<context>
    <name>marrow::FailureBanner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>marrow::FleshPanel</name>
    <message>
        <source>Corrective shapes</source>
        <translation>修正形状</translation>
    </message>
    <message>
        <source>Enveloping</source>
        <translation>多权重封套</translation>
    </message>
    <message>
        <source>Weights and joints only</source>
        <translation>仅权重和关节</translation>
    </message>
    <message>
        <source>Fit Flesh</source>
        <translation>拟合软组织</translation>
    </message>
    <message>
        <source>Remove Flesh</source>
        <translation>移除软组织</translation>
    </message>
    <message>
        <source>Muscles</source>
        <translation>肌肉</translation>
    </message>
    <message>
        <source>Fit with</source>
        <translation>拟合方式</translation>
    </message>
    <message>
        <source>Helper joints</source>
        <translation>辅助关节</translation>
    </message>
    <message>
        <source>Simulates flesh that keeps its volume, and fits the skin to it in a way that any engine plays.</source>
        <translation>模拟保持体积的软组织，并以任何引擎都能播放的方式拟合蒙皮。</translation>
    </message>
    <message>
        <source>Corrective shapes: %1. Helper joints: %2. Play a clip to see them.</source>
        <translation>修正形状：%1。辅助关节：%2。播放片段即可查看。</translation>
    </message>
    <message>
        <source>The weights have changed since the flesh was fitted. Fit it again.</source>
        <translation>拟合软组织之后权重已更改。请重新拟合。</translation>
    </message>
</context>
<context>
    <name>marrow::Footer</name>
    <message>
        <source>Rig</source>
        <translation>绑定</translation>
    </message>
    <message>
        <source>Rig Again</source>
        <translation>重新绑定</translation>
    </message>
    <message>
        <source>✓ Written: %1</source>
        <translation>✓ 已写入：%1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>到 %1</translation>
    </message>
    <message>
        <source>%L1 triangles</source>
        <translation>%L1 个三角形</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 米</translation>
    </message>
    <message>
        <source>Humanoid</source>
        <translation>人形</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>生物</translation>
    </message>
    <message>
        <source>%L1 joints</source>
        <translation>%L1 个关节</translation>
    </message>
    <message>
        <source>✓ No webbing in a stride, a crouch or a reach.</source>
        <translation>✓ 迈步、下蹲和伸手时均无粘连拉伸。</translation>
    </message>
</context>
<context>
    <name>marrow::GranularityPanel</name>
    <message>
        <source>Granularity</source>
        <translation>粒度</translation>
    </message>
    <message>
        <source>Fewer Joints</source>
        <translation>减少关节</translation>
    </message>
    <message>
        <source>More Joints</source>
        <translation>增加关节</translation>
    </message>
    <message>
        <source>Analysing the creature</source>
        <translation>正在分析生物</translation>
    </message>
    <message>
        <source>Change Granularity</source>
        <translation>更改粒度</translation>
    </message>
    <message>
        <source>Joints: %1</source>
        <translation>关节：%1</translation>
    </message>
    <message>
        <source>Rig a creature to choose how many joints it gets.</source>
        <translation>绑定生物后即可选择其关节数量。</translation>
    </message>
</context>
<context>
    <name>marrow::Jobs</name>
    <message>
        <source>The result of “%1” was dropped because you edited the rig meanwhile.</source>
        <translation>由于您在此期间编辑了绑定，“%1”的结果已被丢弃。</translation>
    </message>
</context>
<context>
    <name>marrow::JointCommands</name>
    <message>
        <source>Move Joint</source>
        <translation>移动关节</translation>
    </message>
    <message>
        <source>Set Roll</source>
        <translation>设置扭转角</translation>
    </message>
    <message>
        <source>Rename Joint</source>
        <translation>重命名关节</translation>
    </message>
    <message>
        <source>A joint cannot hang from itself or from one of its own children.</source>
        <translation>关节不能以自身或其子关节作为父级。</translation>
    </message>
    <message>
        <source>Change Parent</source>
        <translation>更改父级</translation>
    </message>
    <message>
        <source>Change Joint Type</source>
        <translation>更改关节类型</translation>
    </message>
    <message>
        <source>Pin Joint</source>
        <translation>固定关节</translation>
    </message>
    <message>
        <source>Unpin Joint</source>
        <translation>取消固定关节</translation>
    </message>
    <message>
        <source>Lock Weights</source>
        <translation>锁定权重</translation>
    </message>
    <message>
        <source>Unlock Weights</source>
        <translation>解锁权重</translation>
    </message>
    <message>
        <source>Add Joint</source>
        <translation>添加关节</translation>
    </message>
    <message>
        <source>Insert Joint</source>
        <translation>插入关节</translation>
    </message>
    <message>
        <source>Delete Joint</source>
        <translation>删除关节</translation>
    </message>
    <message>
        <source>Select a joint that carries weight and is not locked.</source>
        <translation>请选择带有权重且未锁定的关节。</translation>
    </message>
    <message>
        <source>Bind Piece</source>
        <translation>绑定部件</translation>
    </message>
    <message>
        <source>Discard Painting</source>
        <translation>放弃绘制的权重</translation>
    </message>
    <message>
        <source>Click the piece or prop that should follow the selected joint.</source>
        <translation>点击应跟随所选关节的部件或道具。</translation>
    </message>
</context>
<context>
    <name>marrow::JointForm</name>
    <message>
        <source>Roll</source>
        <translation>扭转角</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>Weights locked</source>
        <translation>锁定权重</translation>
    </message>
    <message>
        <source>Deforming</source>
        <translation>形变</translation>
    </message>
    <message>
        <source>End point</source>
        <translation>末端</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>控制器</translation>
    </message>
    <message>
        <source>Twist</source>
        <translation>扭曲</translation>
    </message>
    <message>
        <source>No automatic step moves a pinned joint.</source>
        <translation>自动步骤不会移动已固定的关节。</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>位置 %1</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>Parent:</source>
        <translation>父级：</translation>
    </message>
    <message>
        <source>Type:</source>
        <translation>类型：</translation>
    </message>
    <message>
        <source>Roll:</source>
        <translation>扭转角：</translation>
    </message>
    <message>
        <source>Confidence:</source>
        <translation>置信度：</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
</context>
<context>
    <name>marrow::JointTool</name>
    <message>
        <source>Move Joint</source>
        <translation>移动关节</translation>
    </message>
    <message>
        <source>Drag a joint: it stays centred in the limb. Shift moves it freely. Ctrl+click or Ctrl+drag selects several.</source>
        <translation>拖动关节：它会保持在肢体中心。按 Shift 可自由移动。Ctrl+点击或 Ctrl+拖动可多选。</translation>
    </message>
</context>
<context>
    <name>marrow::LabelPanel</name>
    <message>
        <source>Go by the names too</source>
        <translation>同时参考名称</translation>
    </message>
    <message>
        <source>Bone map</source>
        <translation>骨骼映射</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>关节</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新名称</translation>
    </message>
    <message>
        <source>Clips and presets find joints by their roles. Double-click a role to correct it.</source>
        <translation>动画片段和预设按作用查找关节。双击某个作用即可修正。</translation>
    </message>
    <message>
        <source>Recognise Bones</source>
        <translation>识别骨骼</translation>
    </message>
    <message>
        <source>Rename to Preset</source>
        <translation>按预设重命名</translation>
    </message>
    <message>
        <source>Change Role</source>
        <translation>更改作用</translation>
    </message>
</context>
<context>
    <name>marrow::LassoTool</name>
    <message>
        <source>Draw round a region to select it, front and back. Shift adds, Ctrl takes away, and a click clears it.</source>
        <translation>圈出区域即可同时选中正反面。Shift 添加，Ctrl 移除，点击则清除。</translation>
    </message>
</context>
<context>
    <name>marrow::Limbs</name>
    <message>
        <source>Fingers of the left hand</source>
        <translation>左手手指</translation>
    </message>
    <message>
        <source>Fingers of the right hand</source>
        <translation>右手手指</translation>
    </message>
    <message>
        <source>With the thumb. While Mirror is on, both hands change.</source>
        <translation>包括拇指。开启镜像时，双手都会改变。</translation>
    </message>
    <message>
        <source>Fingers: </source>
        <translation>手指：</translation>
    </message>
    <message>
        <source>Change the Number of Fingers</source>
        <translation>更改手指数量</translation>
    </message>
    <message>
        <source>Trunk and head</source>
        <translation>躯干和头部</translation>
    </message>
    <message>
        <source>Left arm</source>
        <translation>左臂</translation>
    </message>
    <message>
        <source>Right arm</source>
        <translation>右臂</translation>
    </message>
    <message>
        <source>Left leg</source>
        <translation>左腿</translation>
    </message>
    <message>
        <source>Right leg</source>
        <translation>右腿</translation>
    </message>
    <message>
        <source>Left hand</source>
        <translation>左手</translation>
    </message>
    <message>
        <source>Right hand</source>
        <translation>右手</translation>
    </message>
    <message>
        <source>Uncertain joints</source>
        <translation>不确定的关节</translation>
    </message>
    <message>
        <source>%1: %2 to check</source>
        <translation>%1：%2 个待检查</translation>
    </message>
</context>
<context>
    <name>marrow::MainWindow</name>
    <message>
        <source>Skeleton</source>
        <translation>骨架</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>绑定</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Search joints</source>
        <translation>搜索关节</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>保存项目(&amp;S)</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>项目另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>撤销：%1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>重做：%1</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>关节</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>姿势</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Find Joint</source>
        <translation>查找关节</translation>
    </message>
    <message>
        <source>Cancel the Running Job</source>
        <translation>取消正在运行的任务</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>前视图</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后视图</translation>
    </message>
    <message>
        <source>Left Side</source>
        <translation>左侧</translation>
    </message>
    <message>
        <source>Right Side</source>
        <translation>右侧</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>顶视图</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>底视图</translation>
    </message>
    <message>
        <source>Three-Quarter</source>
        <translation>斜前方</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>正交</translation>
    </message>
    <message>
        <source>Frame All</source>
        <translation>框显全部</translation>
    </message>
    <message>
        <source>Frame Selection</source>
        <translation>框显所选</translation>
    </message>
    <message>
        <source>Textured</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>X-Ray</source>
        <translation>透视</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>线框</translation>
    </message>
    <message>
        <source>Show Skeleton</source>
        <translation>显示骨架</translation>
    </message>
    <message>
        <source>Show Floor</source>
        <translation>显示地面</translation>
    </message>
    <message>
        <source>&amp;Skeleton</source>
        <translation>骨架(&amp;S)</translation>
    </message>
    <message>
        <source>Solve Around Pinned Joints</source>
        <translation>根据固定关节重新求解</translation>
    </message>
    <message>
        <source>Solve the Rest</source>
        <translation>求解其余关节</translation>
    </message>
    <message>
        <source>Next Uncertain Joint</source>
        <translation>下一个不确定的关节</translation>
    </message>
    <message>
        <source>Next Uncertain</source>
        <translation>下一个不确定项</translation>
    </message>
    <message>
        <source>Add Child Joint</source>
        <translation>添加子关节</translation>
    </message>
    <message>
        <source>Insert Joint Above</source>
        <translation>在上级插入关节</translation>
    </message>
    <message>
        <source>Delete Joint</source>
        <translation>删除关节</translation>
    </message>
    <message>
        <source>Rename Joint</source>
        <translation>重命名关节</translation>
    </message>
    <message>
        <source>Pin Joint</source>
        <translation>固定关节</translation>
    </message>
    <message>
        <source>Move Children Too</source>
        <translation>同时移动子关节</translation>
    </message>
    <message>
        <source>Weights Follow Joints</source>
        <translation>权重跟随关节</translation>
    </message>
    <message>
        <source>&amp;Pose</source>
        <translation>姿势(&amp;P)</translation>
    </message>
    <message>
        <source>Reset Pose</source>
        <translation>重置姿势</translation>
    </message>
    <message>
        <source>Test Range of Motion</source>
        <translation>测试活动范围</translation>
    </message>
    <message>
        <source>Test Motion</source>
        <translation>测试动作</translation>
    </message>
    <message>
        <source>Reset Selected Joint</source>
        <translation>重置所选关节</translation>
    </message>
    <message>
        <source>Linear Blend</source>
        <translation>线性混合</translation>
    </message>
    <message>
        <source>Dual Quaternion</source>
        <translation>对偶四元数</translation>
    </message>
    <message>
        <source>Side by Side</source>
        <translation>并排显示</translation>
    </message>
    <message>
        <source>We&amp;ights</source>
        <translation>权重(&amp;I)</translation>
    </message>
    <message>
        <source>Add Brush</source>
        <translation>增加笔刷</translation>
    </message>
    <message>
        <source>Subtract Brush</source>
        <translation>减少笔刷</translation>
    </message>
    <message>
        <source>Smooth Brush</source>
        <translation>平滑笔刷</translation>
    </message>
    <message>
        <source>Replace Brush</source>
        <translation>替换笔刷</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>缩小笔刷</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>放大笔刷</translation>
    </message>
    <message>
        <source>Lock the Joint&apos;s Weights</source>
        <translation>锁定该关节的权重</translation>
    </message>
    <message>
        <source>Bind a Loose Piece to the Joint</source>
        <translation>将独立部件绑定到该关节</translation>
    </message>
    <message>
        <source>Discard Painting</source>
        <translation>放弃绘制的权重</translation>
    </message>
    <message>
        <source>Show All Joints in Colour</source>
        <translation>以颜色显示所有关节</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>窗口(&amp;W)</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>重置布局</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>The language changes the next time Marrow starts.</source>
        <translation>语言将在 Marrow 下次启动时更改。</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Moving the View</source>
        <translation>视图操作</translation>
    </message>
    <message>
        <source>Orbit: drag the background, the middle button, or Alt and the left button.

Pan: the right button, or the middle button with Shift or Alt.

Zoom: the wheel, Ctrl and the middle button, or Alt and the right button.</source>
        <translation>旋转：拖动背景、中键，或 Alt + 左键。

平移：右键，或 Shift / Alt + 中键。

缩放：滚轮、Ctrl + 中键，或 Alt + 右键。</translation>
    </message>
    <message>
        <source>About Marrow</source>
        <translation>关于 Marrow</translation>
    </message>
    <message>
        <source>Marrow %1 rigs people and creatures, offline. It is built with Qt %2.</source>
        <translation>Marrow %1 可离线绑定人物和生物。它基于 Qt %2 构建。</translation>
    </message>
    <message>
        <source>Open the Sa&amp;mple Person</source>
        <translation>打开示例人物(&amp;M)</translation>
    </message>
    <message>
        <source>Open the Sample Fox</source>
        <translation>打开示例狐狸</translation>
    </message>
    <message>
        <source>Export Now</source>
        <translation>立即导出</translation>
    </message>
    <message>
        <source>Select Parts by Piece</source>
        <translation>按部件选择部位</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Select Parts with a Brush</source>
        <translation>用笔刷选择部位</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>笔刷</translation>
    </message>
    <message>
        <source>Select Parts with a Lasso</source>
        <translation>用套索选择部位</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>套索</translation>
    </message>
    <message>
        <source>Front and Side Together</source>
        <translation>同时显示正面和侧面</translation>
    </message>
    <message>
        <source>Right Hand</source>
        <translation>右手</translation>
    </message>
    <message>
        <source>Left Hand</source>
        <translation>左手</translation>
    </message>
    <message>
        <source>Show Bone Axes</source>
        <translation>显示骨骼轴</translation>
    </message>
    <message>
        <source>Show Parts in Colour</source>
        <translation>用颜色显示部位</translation>
    </message>
    <message>
        <source>Turn Around</source>
        <translation>前后翻转</translation>
    </message>
    <message>
        <source>Rig it again, facing the other way.</source>
        <translation>朝向相反方向重新绑定。</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>Arms Up</source>
        <translation>举起手臂</translation>
    </message>
    <message>
        <source>Crouch</source>
        <translation>下蹲</translation>
    </message>
    <message>
        <source>Fists</source>
        <translation>握拳</translation>
    </message>
    <message>
        <source>All Bent</source>
        <translation>全部弯曲</translation>
    </message>
    <message>
        <source>Drag Skin</source>
        <translation>拖动蒙皮</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>减少</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Flood the Region with the Brush</source>
        <translation>用笔刷填充区域</translation>
    </message>
    <message>
        <source>Flood</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Mirror Weights from Right to Left</source>
        <translation>将权重从右镜像到左</translation>
    </message>
    <message>
        <source>Mirror Right to Left</source>
        <translation>从右镜像到左</translation>
    </message>
    <message>
        <source>Mirror Weights from Left to Right</source>
        <translation>将权重从左镜像到右</translation>
    </message>
    <message>
        <source>Mirror Left to Right</source>
        <translation>从左镜像到右</translation>
    </message>
    <message>
        <source>Copy Weights from Another Mesh…</source>
        <translation>从其他网格复制权重…</translation>
    </message>
    <message>
        <source>Copy From…</source>
        <translation>复制自…</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Bind a Piece</source>
        <translation>绑定部件</translation>
    </message>
    <message>
        <source>All in Colour</source>
        <translation>全部着色</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>蒙皮</translation>
    </message>
    <message>
        <source>Face and Cloth</source>
        <translation>面部与布料</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>A Skinned Character in a File…</source>
        <translation>文件中已蒙皮的角色…</translation>
    </message>
    <message>
        <source>Copy Weights</source>
        <translation>复制权重</translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translation>模型 (%1)</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>My Rig</source>
        <translation>我的绑定</translation>
    </message>
    <message>
        <source>Meshes and Parts</source>
        <translation>网格与部位</translation>
    </message>
    <message>
        <source>Rig Options</source>
        <translation>绑定选项</translation>
    </message>
    <message>
        <source>Uncertain Joints</source>
        <translation>不确定的关节</translation>
    </message>
    <message>
        <source>Body and Hands</source>
        <translation>身体和手</translation>
    </message>
    <message>
        <source>Granularity</source>
        <translation>粒度</translation>
    </message>
    <message>
        <source>Selected Joint</source>
        <translation>所选关节</translation>
    </message>
    <message>
        <source>All Joints</source>
        <translation>所有关节</translation>
    </message>
    <message>
        <source>Bone Map</source>
        <translation>骨骼映射</translation>
    </message>
    <message>
        <source>Test Pose</source>
        <translation>测试姿势</translation>
    </message>
    <message>
        <source>Joint to Paint</source>
        <translation>要绘制的关节</translation>
    </message>
    <message>
        <source>Binding</source>
        <translation>蒙皮绑定</translation>
    </message>
    <message>
        <source>Hair and Cloth</source>
        <translation>头发与布料</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>摆动</translation>
    </message>
    <message>
        <source>Paint Muscles</source>
        <translation>绘制肌肉</translation>
    </message>
    <message>
        <source>Flesh and Muscle</source>
        <translation>软组织与肌肉</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>面部</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>表情</translation>
    </message>
</context>
<context>
    <name>marrow::Message</name>
    <message>
        <source>%1 cannot be written (%2). Choose a folder that exists, is writable and has room.</source>
        <translation>无法写入 %1（%2）。请选择一个存在、可写且有剩余空间的文件夹。</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2). Check its name and permissions.</source>
        <translation>无法读取 %1（%2）。请检查文件名和权限。</translation>
    </message>
    <message>
        <source>%1 is a folder or a device. Choose a file.</source>
        <translation>%1 是文件夹或设备。请选择文件。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Chains need a skeleton to hang from. Rig the character first.</source>
        <translation>骨骼链需要依附于骨架。请先绑定角色。</translation>
    </message>
    <message>
        <source>Nothing without joints sticks out of the body there. Point nearer to the tip of the part.</source>
        <translation>该处没有伸出身体且无关节的部位。请指向更靠近部位末端的位置。</translation>
    </message>
    <message>
        <source>CUDA was asked for, but this LibTorch finds no CUDA device. Use the CPU, or build Marrow against a LibTorch that has CUDA.</source>
        <translation>已请求 CUDA，但此 LibTorch 未找到 CUDA 设备。请使用 CPU，或使用支持 CUDA 的 LibTorch 构建 Marrow。</translation>
    </message>
    <message>
        <source>The network &quot;%1&quot; failed (%2). Free some memory, or try the CPU.</source>
        <translation>网络“%1”运行失败（%2）。请释放内存或改用 CPU。</translation>
    </message>
    <message>
        <source>The model file %1 is damaged or of another version. Install Marrow again.</source>
        <translation>模型文件 %1 已损坏或版本不符。请重新安装 Marrow。</translation>
    </message>
    <message>
        <source>The weights of %1 vertices did not sum to 1, and were normalised.</source>
        <translation>有 %1 个顶点的权重之和不为 1，已归一化。</translation>
    </message>
    <message>
        <source>%1 vertices had no usable weights, and were each bound to one joint.</source>
        <translation>有 %1 个顶点没有可用的权重，已分别绑定到一个关节。</translation>
    </message>
    <message>
        <source>%1 is cut off: it holds less than it declares. Copy or export it again.</source>
        <translation>%1 不完整：内容少于其声明。请重新复制或导出。</translation>
    </message>
    <message>
        <source>%1 is not in the %2 format. Give it the extension of its real format.</source>
        <translation>%1 不是 %2 格式。请改用其实际格式的扩展名。</translation>
    </message>
    <message>
        <source>%1 has an index that is out of range. Export it again.</source>
        <translation>%1 含有越界的索引。请重新导出。</translation>
    </message>
    <message>
        <source>%1 has coordinates that are not finite numbers. Remove them and export it again.</source>
        <translation>%1 含有非有限数值的坐标。请删除后重新导出。</translation>
    </message>
    <message>
        <source>%1 has a cycle of nodes: one is its own ancestor. Export it again.</source>
        <translation>%1 的节点存在循环：某节点是其自身的祖先。请重新导出。</translation>
    </message>
    <message>
        <source>%1 is damaged or cut off at line %2. Export it again.</source>
        <translation>%1 在第 %2 行损坏或中断。请重新导出。</translation>
    </message>
    <message>
        <source>%1 is damaged (%2). Copy or export it again.</source>
        <translation>%1 已损坏（%2）。请重新复制或导出。</translation>
    </message>
    <message>
        <source>%1 uses %2, which Marrow cannot read. Export it without that.</source>
        <translation>%1 使用了 Marrow 无法读取的 %2。请在导出时不要使用它。</translation>
    </message>
    <message>
        <source>%1 is in %2, which Marrow cannot read. Export it as %3.</source>
        <translation>%1 是 Marrow 无法读取的 %2。请导出为 %3。</translation>
    </message>
    <message>
        <source>%1 has more than %2 triangles or %3 vertices. Decimate it first.</source>
        <translation>%1 超过 %2 个三角形或 %3 个顶点。请先减面。</translation>
    </message>
    <message>
        <source>%1 has more than %2 joints. Export only the joints that deform.</source>
        <translation>%1 的关节超过 %2 个。请只导出形变关节。</translation>
    </message>
    <message>
        <source>%1 has nodes more than %2 deep. Flatten its hierarchy.</source>
        <translation>%1 的节点层级超过 %2 层。请简化层级。</translation>
    </message>
    <message>
        <source>%1 has more than %2 animation keys. Export fewer or shorter clips.</source>
        <translation>%1 的动画关键帧超过 %2 个。请导出更少或更短的片段。</translation>
    </message>
    <message>
        <source>There is not enough memory for %1. Close other programs, or decimate the mesh.</source>
        <translation>内存不足，无法处理 %1。请关闭其他程序或对网格减面。</translation>
    </message>
    <message>
        <source>%1 has an image, %2, of more than %3 pixels a side. Scale it down.</source>
        <translation>%1 中的图像 %2 边长超过 %3 像素。请将其缩小。</translation>
    </message>
    <message>
        <source>These textures were not found: %1. Put them beside the model to keep them.</source>
        <translation>未找到以下纹理：%1。如需保留，请将它们放在模型旁边。</translation>
    </message>
    <message>
        <source>%1 needs the file %2, which was not found. Put it beside the model.</source>
        <translation>未找到 %1 所需的文件 %2。请将其放在模型旁边。</translation>
    </message>
    <message>
        <source>The lines and loose points of the mesh %1 were left out.</source>
        <translation>已略去网格 %1 中的线段和孤立点。</translation>
    </message>
    <message>
        <source>These textures are missing or of a type that glTF cannot hold, and were left out: %1.</source>
        <translation>以下纹理缺失或类型不受 glTF 支持，已略去：%1。</translation>
    </message>
    <message>
        <source>%1 cannot be a VRM, because the rig lacks these humanoid bones: %2. Export GLB or FBX.</source>
        <translation>%1 无法成为 VRM，因为绑定缺少以下人形骨骼：%2。请导出为 GLB 或 FBX。</translation>
    </message>
    <message>
        <source>The VRM names no author. Give one before you share it.</source>
        <translation>该 VRM 未注明作者。请在分享前填写。</translation>
    </message>
    <message>
        <source>The image %1 cannot be decoded. Save it as PNG or JPEG.</source>
        <translation>无法解码图像 %1。请将其保存为 PNG 或 JPEG。</translation>
    </message>
    <message>
        <source>The material library %1 is missing or damaged. Put it beside the model to keep the materials.</source>
        <translation>材质库 %1 缺失或已损坏。如需保留材质，请将其放在模型旁边。</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Marrow, in version %2 of the project format. Update Marrow.</source>
        <translation>%1 由较新的 Marrow 以第 %2 版项目格式保存。请更新 Marrow。</translation>
    </message>
    <message>
        <source>%1 was not written, because the rig is inconsistent (%2). Rig it again.</source>
        <translation>绑定数据不一致（%2），未写入 %1。请重新绑定。</translation>
    </message>
    <message>
        <source>%1 holds no mesh and no skeleton. Export the character again.</source>
        <translation>%1 中既没有网格也没有骨架。请重新导出角色。</translation>
    </message>
    <message>
        <source>%1 is not a type that Marrow reads. Export it as FBX, GLB, glTF, VRM, OBJ, PLY, STL or DAE.</source>
        <translation>%1 不是 Marrow 可读取的类型。请导出为 FBX、GLB、glTF、VRM、OBJ、PLY、STL 或 DAE。</translation>
    </message>
    <message>
        <source>%1 is empty. Copy or export it again.</source>
        <translation>%1 为空。请重新复制或导出。</translation>
    </message>
    <message>
        <source>%1 is not a type that Marrow writes. End its name in .fbx, .glb, .gltf, .vrm or .marrow.</source>
        <translation>%1 不是 Marrow 可写入的类型。文件名请以 .fbx、.glb、.gltf、.vrm 或 .marrow 结尾。</translation>
    </message>
    <message>
        <source>%1 would pass the 4 GB that its format allows. Decimate the mesh.</source>
        <translation>%1 将超过该格式允许的 4 GB。请对网格减面。</translation>
    </message>
    <message>
        <source>The joints were recognised by their names alone.</source>
        <translation>关节仅根据名称识别。</translation>
    </message>
    <message>
        <source>%1 has no animation. Choose a file that has a skeleton and a clip.</source>
        <translation>%1 没有动画。请选择含有骨架和动画片段的文件。</translation>
    </message>
    <message>
        <source>The model has no skeleton, which a preset, a clip or a VRM needs. Rig it first.</source>
        <translation>模型没有骨架，而预设、动画片段或 VRM 需要骨架。请先绑定。</translation>
    </message>
    <message>
        <source>The %1 preset needs bones that this rig lacks: %2. Correct the bone map, or use another preset.</source>
        <translation>%1 预设需要此绑定所缺少的骨骼：%2。请修正骨骼映射或改用其他预设。</translation>
    </message>
    <message>
        <source>The character does not stand +Y up and face +Z, so an engine will show it turned.</source>
        <translation>角色不是 +Y 向上、面朝 +Z，因此在引擎中会显示为旋转状态。</translation>
    </message>
    <message>
        <source>The character measures %1 m, which an engine will take as it is. Set its height if that is wrong.</source>
        <translation>角色尺寸为 %1 米，引擎会按原样使用。如有误，请设置其高度。</translation>
    </message>
    <message>
        <source>This rig is not a humanoid, so it has none of the humanoid bones of the %1 preset. Import it as a generic rig.</source>
        <translation>此绑定不是人形，因此没有 %1 预设的人形骨骼。请将其作为通用绑定导入。</translation>
    </message>
    <message>
        <source>Left out joints that carry no weight and have no place in the %1 preset: %2.</source>
        <translation>已略去没有权重且不属于 %1 预设的关节：%2。</translation>
    </message>
    <message>
        <source>The character keeps its pose, which may not be the rest pose of the %1 preset.</source>
        <translation>角色保持原有姿势，它可能不是 %1 预设的静止姿势。</translation>
    </message>
    <message>
        <source>There is no preset named %1. Use one of %2, or a preset file.</source>
        <translation>没有名为 %1 的预设。请使用 %2 之一或预设文件。</translation>
    </message>
    <message>
        <source>%1 is not a preset file: its JSON is damaged near line %2, or is of another kind. Start from a copy of an installed preset.</source>
        <translation>%1 不是预设文件：其 JSON 在第 %2 行附近损坏，或属于其他类型。请从已安装预设的副本开始修改。</translation>
    </message>
    <message>
        <source>The preset %1 is for a newer Marrow. Update Marrow to use it.</source>
        <translation>预设 %1 适用于较新的 Marrow。请更新 Marrow 后使用。</translation>
    </message>
    <message>
        <source>In the preset %1, &quot;%2&quot; is missing, unknown or wrong. Compare it with an installed preset.</source>
        <translation>预设 %1 中的“%2”缺失、未知或有误。请与已安装的预设进行比较。</translation>
    </message>
    <message>
        <source>There are no weights to check. Rig or bind the character first.</source>
        <translation>没有可检查的权重。请先为角色绑定或蒙皮。</translation>
    </message>
    <message>
        <source>There is no skeleton to bind to. Use a file that has one, or rig the character first.</source>
        <translation>没有可供蒙皮的骨架。请使用含骨架的文件，或先绑定角色。</translation>
    </message>
    <message>
        <source>No twist joints were added, because no arm or leg was recognised.</source>
        <translation>未识别出手臂或腿，因此未添加扭曲关节。</translation>
    </message>
    <message>
        <source>Binding the skin</source>
        <translation>正在蒙皮</translation>
    </message>
    <message>
        <source>Fitting weights to poses</source>
        <translation>正在根据姿势拟合权重</translation>
    </message>
    <message>
        <source>The vertices of the example %1 are not in the order of the mesh&apos;s. Export it with the vertex order kept.</source>
        <translation>范例 %1 的顶点顺序与网格不同。请在导出时保持顶点顺序。</translation>
    </message>
    <message>
        <source>The example %1 has %2 vertices, and the mesh has %3. Pose the same mesh, without adding or removing any.</source>
        <translation>范例 %1 有 %2 个顶点，而网格有 %3 个。请为同一网格摆姿势，不要增删顶点。</translation>
    </message>
    <message>
        <source>The example %1 bends no joint. Export it with its pose applied to the mesh.</source>
        <translation>范例 %1 没有弯曲任何关节。请将姿势应用到网格后再导出。</translation>
    </message>
    <message>
        <source>The skeleton has no joint that deforms the mesh. Use another skeleton, or rig the character first.</source>
        <translation>骨架中没有使网格形变的关节。请使用其他骨架，或先绑定角色。</translation>
    </message>
    <message>
        <source>The skeleton is at another scale: it is %1 times the size of the mesh. Export both in the same units.</source>
        <translation>骨架的比例不同：其大小是网格的 %1 倍。请以相同单位导出两者。</translation>
    </message>
    <message>
        <source>The skeleton lies outside the mesh: %1 of its %2 joints do. Give both the same position, axes and pose.</source>
        <translation>骨架位于网格之外：%2 个关节中有 %1 个在外。请使两者的位置、轴向和姿势一致。</translation>
    </message>
    <message>
        <source>The example %1 fits this character badly (fit score %2 of 100). Check the joints, or choose an example with a more similar body.</source>
        <translation>范例 %1 与此角色匹配不佳（匹配度 %2/100）。请检查关节，或选择体形更相近的范例。</translation>
    </message>
    <message>
        <source>%1 has no skeleton, so it cannot be a style example. Choose a rigged character.</source>
        <translation>%1 没有骨架，不能作为风格范例。请选择已绑定的角色。</translation>
    </message>
    <message>
        <source>%1 has no mesh, so it cannot be a style example. Export the skeleton together with its character.</source>
        <translation>%1 没有网格，不能作为风格范例。请将骨架与其角色一起导出。</translation>
    </message>
    <message>
        <source>The example %1 has no skin weights, so Marrow uses its own.</source>
        <translation>范例 %1 没有蒙皮权重，因此 Marrow 使用自己的权重。</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a Marrow style. Save the style again from its example.</source>
        <translation>%1 已损坏或不是 Marrow 风格文件。请从其范例重新保存风格。</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Marrow. Update Marrow to open it.</source>
        <translation>%1 由较新的 Marrow 保存。请更新 Marrow 后打开。</translation>
    </message>
    <message>
        <source>Painted weights, correctives or clips that belong to the earlier skeleton were dropped. Undo brings them back.</source>
        <translation>属于原骨架的绘制权重、修正形状或动画片段已被丢弃。撤销可将其恢复。</translation>
    </message>
    <message>
        <source>Loose pieces away from the body were ignored when placing joints: %1.</source>
        <translation>放置关节时忽略了远离身体的独立部件：%1。</translation>
    </message>
    <message>
        <source>A floor or pedestal was ignored when placing joints.</source>
        <translation>放置关节时忽略了地面或底座。</translation>
    </message>
    <message>
        <source>The model has no faces with any area. Export it as a mesh and open it again.</source>
        <translation>模型没有具有面积的面。请将其导出为网格后重新打开。</translation>
    </message>
    <message>
        <source>The model is %1 units across. Export it at an ordinary scale.</source>
        <translation>模型尺寸为 %1 个单位。请以常规比例导出。</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs or use a lighter mesh.</source>
        <translation>内存不足。请关闭其他程序或使用更轻量的网格。</translation>
    </message>
    <message>
        <source>This step failed unexpectedly (%1). Nothing was changed.</source>
        <translation>此步骤意外失败（%1）。未做任何更改。</translation>
    </message>
    <message>
        <source>Marrow cannot draw because OpenGL 3.3 is not available. Update the graphics driver, or install Mesa for software drawing.</source>
        <translation>OpenGL 3.3 不可用，Marrow 无法绘制。请更新显卡驱动，或安装 Mesa 以使用软件渲染。</translation>
    </message>
    <message>
        <source>The clip %1 is longer than %2 minutes. Cut it into parts.</source>
        <translation>片段 %1 超过 %2 分钟。请将其分段。</translation>
    </message>
    <message>
        <source>The clip %1 is for a humanoid, and these bones were not found in the rig: %2. Label them, or choose a clip for this kind of body.</source>
        <translation>片段 %1 适用于人形，但绑定中未找到以下骨骼：%2。请标注它们，或选择适合此体形的片段。</translation>
    </message>
    <message>
        <source>The rig is a humanoid, and these bones were not found in the clip %1: %2. Choose a clip for a humanoid.</source>
        <translation>绑定是人形，但片段 %1 中未找到以下骨骼：%2。请选择人形的片段。</translation>
    </message>
    <message>
        <source>The clip %1 moves bones that match none of the rig&apos;s: %2. Choose a clip for this kind of body.</source>
        <translation>片段 %1 驱动的骨骼与绑定均不匹配：%2。请选择适合此体形的片段。</translation>
    </message>
    <message>
        <source>Only the fingers that the mesh shows got joints: %1 on the left hand and %2 on the right. A mitten counts as one.</source>
        <translation>只有网格上可见的手指获得了关节：左手 %1 根，右手 %2 根。连指手套算作一根。</translation>
    </message>
    <message>
        <source>The model was %1 units tall, so it was scaled by %2 to %3 m. Set a height to choose another size.</source>
        <translation>模型高 %1 个单位，因此按 %2 倍缩放至 %3 米。如需其他尺寸，请设置高度。</translation>
    </message>
    <message>
        <source>The mesh does not look much like a humanoid. Check every joint, or rig it as a creature.</source>
        <translation>该网格不太像人形。请检查每个关节，或按生物绑定。</translation>
    </message>
    <message>
        <source>It is not clear which way the character faces. If the rig is backwards, set the forward axis and rig it again.</source>
        <translation>无法确定角色的朝向。如果绑定方向相反，请设置朝向轴后重新绑定。</translation>
    </message>
    <message>
        <source>No humanoid was found, so the skeleton follows the shape alone, as for a creature. If it is a person, set the kind to humanoid.</source>
        <translation>未发现人形，因此像生物一样仅根据形状生成骨架。如果这是人物，请将种类设为人形。</translation>
    </message>
    <message>
        <source>There is no joint named &quot;%1&quot; to pin. Use a name from this character&apos;s rig, such as &quot;%2&quot;.</source>
        <translation>没有可固定的名为“%1”的关节。请使用此角色绑定中的名称，例如“%2”。</translation>
    </message>
    <message>
        <source>Placing joints</source>
        <translation>正在放置关节</translation>
    </message>
    <message>
        <source>Adding chains</source>
        <translation>正在添加骨骼链</translation>
    </message>
    <message>
        <source>The rest pose was not changed, because the placement is to be kept.</source>
        <translation>由于需要保持位置，未更改静止姿势。</translation>
    </message>
    <message>
        <source>Studying the shape</source>
        <translation>正在分析形状</translation>
    </message>
    <message>
        <source>Standing it up</source>
        <translation>正在摆正角色</translation>
    </message>
    <message>
        <source>Part of Marrow cannot be loaded (%1). Free some memory, or install Marrow again.</source>
        <translation>无法加载 Marrow 的部分组件（%1）。请释放内存或重新安装 Marrow。</translation>
    </message>
    <message>
        <source>The model has no faces, and its points are too few or too flat to build a surface on. Export it as a mesh.</source>
        <translation>模型没有具有面积的面。请将其导出为网格后重新打开。</translation>
    </message>
    <message>
        <source>The model is a point cloud, so a surface was built on its points.</source>
        <translation>该模型是点云，因此已根据其点生成表面。</translation>
    </message>
    <message>
        <source>The points on the floor were left out of the surface.</source>
        <translation>地面上的点未纳入表面。</translation>
    </message>
    <message>
        <source>Building a surface</source>
        <translation>正在生成表面</translation>
    </message>
    <message>
        <source>The creature&apos;s joints were placed from its shape alone. %1</source>
        <translation>生物的关节仅根据其形状放置。%1</translation>
    </message>
    <message>
        <source>The mesh encloses almost nothing, as when only one side was scanned. Check which way the rig faces, and the depth of each joint.</source>
        <translation>网格几乎没有围成体积，就像只扫描了一侧。请检查绑定的朝向以及每个关节的深度。</translation>
    </message>
    <message>
        <source>The mesh looks like neither a humanoid nor an animal, so the skeleton only follows its shape. Check that this is the right model.</source>
        <translation>网格既不像人形也不像动物，因此骨架仅依照其形状生成。请检查模型是否正确。</translation>
    </message>
    <message>
        <source>These joints of the arms and legs are uncertain: %1. Check them, and move any that are wrong.</source>
        <translation>手臂和腿部的以下关节不确定：%1。请检查，并移动位置有误的关节。</translation>
    </message>
    <message>
        <source>Webbing stretches between the left arm and the body.</source>
        <translation>左臂与身体之间有粘连拉伸。</translation>
    </message>
    <message>
        <source>Webbing stretches between the right arm and the body.</source>
        <translation>右臂与身体之间有粘连拉伸。</translation>
    </message>
    <message>
        <source>Webbing stretches between the legs, or from them to what they touch.</source>
        <translation>双腿之间或腿与所接触物之间有粘连拉伸。</translation>
    </message>
    <message>
        <source>Webbing stretches at the head or the trunk.</source>
        <translation>头部或躯干处有粘连拉伸。</translation>
    </message>
    <message>
        <source>When the character moves, webbing is %1% of its surface. Check the joints there, add a cut, or paint the weights.</source>
        <translation>角色运动时，粘连拉伸占表面的 %1%。请检查该处关节、添加切口或绘制权重。</translation>
    </message>
    <message>
        <source>%1 cannot be started (%2). Free some memory, or install Marrow again.</source>
        <translation>无法启动 %1（%2）。请释放内存或重新安装 Marrow。</translation>
    </message>
    <message>
        <source>%1 did not finish in time.</source>
        <translation>%1 未能按时完成。</translation>
    </message>
    <message>
        <source>%1 failed.</source>
        <translation>%1 失败。</translation>
    </message>
    <message>
        <source>That file has no weights. Choose a character that is skinned.</source>
        <translation>该文件没有权重。请选择已蒙皮的角色。</translation>
    </message>
    <message>
        <source>The joints in that file are not those of this rig. Choose a character with the same joint names, or the same kind of body.</source>
        <translation>该文件中的关节与此绑定不符。请选择关节名称相同或身体类型相同的角色。</translation>
    </message>
    <message>
        <source>The file holds %1 separate figures, and only one was used: that at the origin, or else the largest. Save each in a file of its own to rig them all.</source>
        <translation>文件中有 %1 个独立角色，只使用了位于原点的那个，否则为最大的那个。要全部绑定，请分别保存为单独的文件。</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files. Unpack it and open the model.</source>
        <translation>%1 含有超过 %2 个文件。请解压后打开模型。</translation>
    </message>
    <message>
        <source>%1 holds a path that leads out of it (%2). Pack the model&apos;s folder again.</source>
        <translation>%1 含有指向其外部的路径（%2）。请重新打包模型文件夹。</translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2 MB, the limit for a zip of its size. Unpack it and open the model.</source>
        <translation>%1 解压后超过 %2 MB，这是此大小 zip 的上限。请解压后打开模型。</translation>
    </message>
    <message>
        <source>%1 cannot be unpacked (%2). Unpack it yourself and open the model.</source>
        <translation>无法解压 %1（%2）。请自行解压后打开模型。</translation>
    </message>
    <message>
        <source>%1 holds no model that Marrow reads. Download or export it as FBX, glTF or OBJ.</source>
        <translation>%1 中没有 Marrow 可读取的模型。请以 FBX、glTF 或 OBJ 格式下载或导出。</translation>
    </message>
    <message>
        <source>The zip holds several models, and %1 was read. Unpack it to choose one of %2.</source>
        <translation>zip 中有多个模型，已读取 %1。如需从 %2 中选择，请先解压。</translation>
    </message>
    <message>
        <source>%1 has more than %2 vertices, counting those of its morph targets. Export fewer targets.</source>
        <translation>%1 的顶点数（含变形目标）超过 %2。请减少导出的目标。</translation>
    </message>
    <message>
        <source>%1 would take more than %2 MB, the limit for a file of its size. Export fewer copies, morph targets or clips, or export it uncompressed.</source>
        <translation>%1 将占用超过 %2 MB，这是此大小文件的上限。请减少副本、变形目标或片段，或以不压缩方式导出。</translation>
    </message>
    <message>
        <source>The library that reads %1 failed on it. The file is damaged, or memory is short: export it again, as FBX or GLB.</source>
        <translation>读取 %1 的库失败。文件已损坏或内存不足：请重新导出为 FBX 或 GLB。</translation>
    </message>
    <message>
        <source>%1 needs the file %2, which lies outside its folders. Put it beside the model, or allow its folder (--allow-path).</source>
        <translation>%1 需要位于其文件夹之外的文件 %2。请将其放到模型旁边，或允许其所在文件夹（--allow-path）。</translation>
    </message>
    <message>
        <source>These files lie outside the model&apos;s folders and were not opened: %1. To use them, allow their folder (--allow-path).</source>
        <translation>以下文件位于模型文件夹之外，未被打开：%1。如需使用，请允许其所在文件夹（--allow-path）。</translation>
    </message>
    <message>
        <source>There are too many tints to paint each into a texture, so %1 may not show. GLB keeps them.</source>
        <translation>色调过多，无法逐一烘焙到纹理中，因此 %1 可能不会显示。GLB 会保留它们。</translation>
    </message>
    <message>
        <source>FBX holds one set of materials, so these variants are left out: %1.</source>
        <translation>FBX 只能保存一组材质，因此将省略这些变体：%1。</translation>
    </message>
    <message>
        <source>FBX holds one scene, so the objects of these become hidden ones: %1.</source>
        <translation>FBX 只能保存一个场景，因此这些场景的对象将被隐藏：%1。</translation>
    </message>
    <message>
        <source>FBX has no place for these vertex attributes: %1.</source>
        <translation>FBX 无法保存这些顶点属性：%1。</translation>
    </message>
    <message>
        <source>FBX has no place for these glTF extensions: %1.</source>
        <translation>FBX 无法保存这些 glTF 扩展：%1。</translation>
    </message>
    <message>
        <source>FBX has no place for the animated material, camera and light settings of these clips: %1.</source>
        <translation>FBX 无法保存这些片段中的材质、相机和灯光动画：%1。</translation>
    </message>
    <message>
        <source>FBX has no place for a VRM&apos;s expressions, look-at, first-person settings, springs, thumbnail and detailed terms. Export VRM or GLB to keep them.</source>
        <translation>FBX 无法保存 VRM 的表情、视线、第一人称设置、弹簧骨骼、缩略图和详细条款。如需保留，请导出 VRM 或 GLB。</translation>
    </message>
    <message>
        <source>Programs that read FBX cannot show these KTX2 textures, and Marrow cannot convert them: %1.</source>
        <translation>读取 FBX 的程序无法显示这些 KTX2 纹理，Marrow 也无法转换：%1。</translation>
    </message>
    <message>
        <source>Marrow cannot carry these parts of the input: %1.</source>
        <translation>Marrow 无法保留输入的这些部分：%1。</translation>
    </message>
    <message>
        <source>VRM holds no clips, so they are left out. Export GLB or FBX to keep them.</source>
        <translation>VRM 不保存片段，因此将被省略。如需保留，请导出 GLB 或 FBX。</translation>
    </message>
    <message>
        <source>A VRM&apos;s expressions, look-at and terms are left out, because they need these bones: %1.</source>
        <translation>VRM 的表情、视线和条款将被省略，因为它们需要这些骨骼：%1。</translation>
    </message>
    <message>
        <source>The memory limit leaves no room for the networks. Allow at least 1.5 GB of address space (ulimit -v) and 600 MB of data (ulimit -d).</source>
        <translation>内存限制不足以加载网络。请至少允许 1.5 GB 地址空间（ulimit -v）和 600 MB 数据（ulimit -d）。</translation>
    </message>
    <message>
        <source>Parts that were fused together were cut apart, so the mesh has new vertices after its own. Choose to keep the mesh if it must not change.</source>
        <translation>已将粘连的部位切开，因此网格在原有顶点之后增加了新顶点。如果网格不能改变，请选择保留网格。</translation>
    </message>
    <message>
        <source>The character was scaled by %1 to the example&apos;s height of %2 m. Set a height to choose another size.</source>
        <translation>角色已缩放 %1 倍，达到范例的高度 %2 米。如需其他尺寸，请设置高度。</translation>
    </message>
    <message>
        <source>These clips of the example could not be retargeted: %1.</source>
        <translation>范例的这些片段无法重定向：%1。</translation>
    </message>
    <message>
        <source>Nothing of the clip %1 is left from %3 s on, since it ends at %2 s. Trim less.</source>
        <translation>片段 %1 在 %2 秒结束，从 %3 秒起已无内容。请少裁剪一些。</translation>
    </message>
    <message>
        <source>This body lacks the parts that the built-in clip %1 needs. Label them, or use one of: %2.</source>
        <translation>此身体缺少内置片段 %1 所需的部位。请标注它们，或使用以下之一：%2。</translation>
    </message>
    <message>
        <source>A pedestal or another thing that is no part of the character stays still, and was ignored when placing joints.</source>
        <translation>底座或其他不属于角色的物体保持不动，放置关节时已忽略。</translation>
    </message>
    <message>
        <source>The mesh has no flesh for these joints, so they got no weight: %1.</source>
        <translation>网格中没有这些关节对应的肢体，因此未分配权重：%1。</translation>
    </message>
    <message>
        <source>There is no mesh named &quot;%1&quot; to tag. The meshes are: %2.</source>
        <translation>没有名为“%1”的网格可标记。现有网格：%2。</translation>
    </message>
    <message>
        <source>Cutting what is fused</source>
        <translation>正在切开粘连处</translation>
    </message>
    <message>
        <source>Finding its parts</source>
        <translation>正在查找部位</translation>
    </message>
    <message>
        <source>The two sides of this cut no longer touch, so it cannot be closed. Undo the new rest pose first.</source>
        <translation>此切口的两侧已不再接触，无法闭合。请先撤销新的静止姿势。</translation>
    </message>
    <message>
        <source>No arm or leg is fused to anything there. Click on the line where a limb meets the body or another limb.</source>
        <translation>该处没有粘连的手臂或腿。请点击肢体与身体或另一肢体相接的线。</translation>
    </message>
    <message>
        <source>%1 could not install the add-on: %2
In Blender, choose Edit &gt; Preferences &gt; Add-ons &gt; Install, and then %3.</source>
        <translation>%1 无法安装插件：%2
请在 Blender 中选择 Edit &gt; Preferences &gt; Add-ons &gt; Install，然后选择 %3。</translation>
    </message>
    <message>
        <source>%1 has changed, and no longer has that clip.</source>
        <translation>%1 已更改，不再包含该片段。</translation>
    </message>
    <message>
        <source>FBX has no place for toon shading and other extensions of materials, so these may look different: %1.</source>
        <translation>FBX 无法保存卡通着色等材质扩展，因此这些材质的外观可能不同：%1。</translation>
    </message>
    <message>
        <source>These maps are left out: %1. Export FBX to keep them.</source>
        <translation>将省略这些贴图：%1。如需保留，请导出 FBX。</translation>
    </message>
    <message>
        <source>The skeleton that the model already had was replaced by a new one.</source>
        <translation>模型原有的骨架已被新骨架替换。</translation>
    </message>
    <message>
        <source>Nothing swings, because the rig has no chains for hair, cloth or a tail.</source>
        <translation>绑定中没有头发、布料或尾巴的骨骼链，因此没有可摆动的部分。</translation>
    </message>
    <message>
        <source>No swing was baked, because there is no clip. Add one.</source>
        <translation>没有动画片段，因此未烘焙摆动。请添加一个片段。</translation>
    </message>
    <message>
        <source>The weights have changed since the flesh was fitted. Fit it again.</source>
        <translation>拟合软组织之后权重已更改。请重新拟合。</translation>
    </message>
    <message>
        <source>No face found, so none was rigged. If there is one, place its landmarks by hand in the window.</source>
        <translation>未找到面部，因此没有绑定。如果有面部，请在窗口中手动放置特征点。</translation>
    </message>
    <message>
        <source>No mouth was found, so only the eyes and brows have shapes.</source>
        <translation>未找到嘴，因此只有眼睛和眉毛有形状。</translation>
    </message>
    <message>
        <source>No eyes were found, so only the mouth has shapes.</source>
        <translation>未找到眼睛，因此只有嘴有形状。</translation>
    </message>
    <message>
        <source>Flesh needs a skeleton and weights. Rig the character first.</source>
        <translation>软组织需要骨架和权重。请先绑定角色。</translation>
    </message>
    <message>
        <source>The corrective shapes that the rig had were replaced by those of its flesh.</source>
        <translation>绑定原有的修正形状已被软组织的修正形状取代。</translation>
    </message>
    <message>
        <source>The clip %1 needs face shapes, which this character lacks. Add a face first.</source>
        <translation>片段 %1 需要面部形状，而此角色没有。请先绑定面部。</translation>
    </message>
    <message>
        <source>Rigging the face</source>
        <translation>正在绑定面部</translation>
    </message>
    <message>
        <source>The landmarks do not make a face. Put the eyes side by side, the mouth below them, and the chin below that.</source>
        <translation>这些特征点不构成面部。请将双眼并排放置，嘴在其下，下巴再在其下。</translation>
    </message>
    <message>
        <source>No joint of this character bends any flesh: its parts are rigid, or too thin. It needs no simulation.</source>
        <translation>此角色没有任何关节会弯曲软组织：其部件是刚性的，或者太细。无需模拟。</translation>
    </message>
    <message>
        <source>Simulating flesh</source>
        <translation>正在模拟软组织</translation>
    </message>
    <message>
        <source>The creature&apos;s joints were placed without the skeleton generator. %1</source>
        <translation>生物的关节是在未使用骨架生成器的情况下放置的。%1</translation>
    </message>
    <message>
        <source>The example has no limb like %1, so that one keeps Marrow&apos;s own joints.</source>
        <translation>范例没有与 %1 对应的肢体，因此该肢体保留 Marrow 自己的关节。</translation>
    </message>
</context>
<context>
    <name>marrow::MuscleTool</name>
    <message>
        <source>Drag to make muscles stronger; Ctrl weakens and Shift smooths. Then fit the flesh again.</source>
        <translation>拖动以增强肌肉；按 Ctrl 减弱，按 Shift 平滑。然后重新拟合软组织。</translation>
    </message>
    <message>
        <source>Paint Muscles</source>
        <translation>绘制肌肉</translation>
    </message>
</context>
<context>
    <name>marrow::Outliner</name>
    <message>
        <source>Joints</source>
        <translation>关节</translation>
    </message>
</context>
<context>
    <name>marrow::PaintTool</name>
    <message>
        <source>Ctrl+click picks a joint. Drag on the mesh to paint its weight; Shift smooths. [ and ] size the brush.</source>
        <translation>Ctrl+点击选择关节。在网格上拖动以绘制权重，按住 Shift 平滑。[ 和 ] 调整笔刷大小。</translation>
    </message>
    <message>
        <source>Paint Weights</source>
        <translation>绘制权重</translation>
    </message>
</context>
<context>
    <name>marrow::PartsPanel</name>
    <message>
        <source>Flesh</source>
        <translation>肢体</translation>
    </message>
    <message>
        <source>Rigid</source>
        <translation>刚性</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>柔性</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>护甲片</translation>
    </message>
    <message>
        <source>Worn</source>
        <translation>穿戴物</translation>
    </message>
    <message>
        <source>Hair</source>
        <translation>头发</translation>
    </message>
    <message>
        <source>Skirt</source>
        <translation>裙子</translation>
    </message>
    <message>
        <source>Cape</source>
        <translation>披风</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>尾巴</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>翅膀</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>Parts, cuts and meshes</source>
        <translation>部位、切口和网格</translation>
    </message>
    <message>
        <source>The joint that a rigid part follows, that a soft one hangs from, or whose limb flesh is of.</source>
        <translation>刚性部位跟随的关节、柔性部位悬挂的关节，或肢体所属的关节。</translation>
    </message>
    <message>
        <source>Bends with the skeleton: skin, and clothes that cling.</source>
        <translation>随骨架弯曲：皮肤和贴身衣物。</translation>
    </message>
    <message>
        <source>Follows one joint: a prop, a plate, a hat.</source>
        <translation>跟随一个关节：道具、护甲片、帽子。</translation>
    </message>
    <message>
        <source>Hangs from the body: hair, a skirt, a cape.</source>
        <translation>从身体垂下：头发、裙子、披风。</translation>
    </message>
    <message>
        <source>Does not move: a base, debris.</source>
        <translation>不会移动：底座、碎屑。</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Only from the view: it is still rigged and exported.</source>
        <translation>仅在视图中隐藏：仍会绑定和导出。</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>Add a Cut</source>
        <translation>添加切口</translation>
    </message>
    <message>
        <source>Cuts apart two limbs that are one skin.</source>
        <translation>切开连成一体的两个肢体。</translation>
    </message>
    <message>
        <source>Remove the Cut</source>
        <translation>移除切口</translation>
    </message>
    <message>
        <source>Joins the cut that is selected in the list.</source>
        <translation>闭合列表中所选的切口。</translation>
    </message>
    <message>
        <source>On joint</source>
        <translation>所属关节</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Cuts</source>
        <translation>切口</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>部位</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Mesh %1</source>
        <translation>网格 %1</translation>
    </message>
    <message>
        <source>%1 (hidden in its file)</source>
        <translation>%1（在文件中隐藏）</translation>
    </message>
    <message>
        <source>Tag as %1</source>
        <translation>标记为%1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Click where the two limbs touch.</source>
        <translation>点击两个肢体接触的位置。</translation>
    </message>
</context>
<context>
    <name>marrow::PieceTool</name>
    <message>
        <source>Click a piece to select it, and then say what it is. Shift adds, and Ctrl takes away.</source>
        <translation>点击部件以选中，然后指定它是什么。Shift 添加，Ctrl 移除。</translation>
    </message>
</context>
<context>
    <name>marrow::PoseTool</name>
    <message>
        <source>Drag a bone or a ring to turn it. Drag a hand or a foot, or any joint with Shift, to pull the limb.</source>
        <translation>拖动骨骼或圆环可旋转。拖动手或脚（按住 Shift 则为任意关节）可拉动肢体。</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>姿势</translation>
    </message>
</context>
<context>
    <name>marrow::PresetBox</name>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Keep names and axes</source>
        <translation>保持名称和轴向</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>来自文件…</translation>
    </message>
    <message>
        <source>Choose a Preset</source>
        <translation>选择预设</translation>
    </message>
    <message>
        <source>Presets (*.json)</source>
        <translation>预设 (*.json)</translation>
    </message>
</context>
<context>
    <name>marrow::ProjectFiles</name>
    <message>
        <source>Open a Character or a Project</source>
        <translation>打开角色或项目</translation>
    </message>
    <message>
        <source>Characters and projects (%1)</source>
        <translation>角色和项目 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Marrow projects (*.marrow)</source>
        <translation>Marrow 项目 (*.marrow)</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>%1 already exists. Choose it by its full name to replace it.</source>
        <translation>%1 已存在。如需替换，请使用其完整名称。</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>The rig has unsaved changes. Save them as a project?</source>
        <translation>绑定有未保存的更改。要保存为项目吗？</translation>
    </message>
    <message>
        <source>Marrow ended with unsaved work, last changed on %1. Recover it?</source>
        <translation>Marrow 退出时有未保存的工作（最后更改于 %1）。要恢复吗？</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>%1 refers to files outside its own folders. If you allow them, they become part of what you save and export.

%2</source>
        <translation>%1 引用了其文件夹之外的文件。如果允许，它们将成为您保存和导出内容的一部分。

%2</translation>
    </message>
    <message>
        <source>Allow These Files</source>
        <translation>允许这些文件</translation>
    </message>
    <message>
        <source>Open Without Them</source>
        <translation>不使用它们并打开</translation>
    </message>
</context>
<context>
    <name>marrow::RegionBrushTool</name>
    <message>
        <source>Brush over a region to select it, and then say what it is. Ctrl takes away; [ and ] size the brush.</source>
        <translation>涂抹区域以选中，然后指定它是什么。Ctrl 移除；[ 和 ] 调整笔刷大小。</translation>
    </message>
</context>
<context>
    <name>marrow::RigPanel</name>
    <message>
        <source>Keep position and size</source>
        <translation>保持位置和大小</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Kind:</source>
        <translation>种类：</translation>
    </message>
    <message>
        <source>Humanoid</source>
        <translation>人形</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>生物</translation>
    </message>
    <message>
        <source>Detail:</source>
        <translation>细节：</translation>
    </message>
    <message>
        <source>Main body</source>
        <translation>身体主干</translation>
    </message>
    <message>
        <source>With fingers and toes</source>
        <translation>含手指和脚趾</translation>
    </message>
    <message>
        <source>With hair, cloth and tails</source>
        <translation>含头发、布料和尾巴</translation>
    </message>
    <message>
        <source>Rest pose:</source>
        <translation>静止姿势：</translation>
    </message>
    <message>
        <source>As modelled</source>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>T-pose</source>
        <translation>T 姿势</translation>
    </message>
    <message>
        <source>A-pose</source>
        <translation>A 姿势</translation>
    </message>
    <message>
        <source>Up:</source>
        <translation>向上：</translation>
    </message>
    <message>
        <source>Facing:</source>
        <translation>朝向：</translation>
    </message>
    <message>
        <source>Height:</source>
        <translation>高度：</translation>
    </message>
    <message>
        <source>As the character stands now, by the axes in the corner of the view.</source>
        <translation>以角色当前的朝向为准，参照视图角落的坐标轴。</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>绑定</translation>
    </message>
    <message>
        <source>Up and Facing lie on the same axis. Choose another for one of them.</source>
        <translation>“向上”和“朝向”位于同一轴上。请为其中之一选择其他轴。</translation>
    </message>
    <message>
        <source>Rigging</source>
        <translation>正在绑定</translation>
    </message>
    <message>
        <source>Solve Around Pinned Joints</source>
        <translation>根据固定关节重新求解</translation>
    </message>
    <message>
        <source>For the target</source>
        <translation>按目标</translation>
    </message>
    <message>
        <source>Cut fused limbs apart</source>
        <translation>切开粘连的肢体</translation>
    </message>
    <message>
        <source>The new rig lacks the earlier painting or some clips. Undo brings them back.</source>
        <translation>新绑定缺少之前的绘制或部分片段。撤销可将其恢复。</translation>
    </message>
</context>
<context>
    <name>marrow::SkinDragTool</name>
    <message>
        <source>In a pose, drag the skin to where it should be, and its weights follow. [ and ] size the grip.</source>
        <translation>在姿势中将蒙皮拖到应在的位置，权重会随之调整。[ 和 ] 调整抓取范围。</translation>
    </message>
    <message>
        <source>Weights can only move skin near a joint that is bent. Choose a test pose, or bend the joint with the Pose tool.</source>
        <translation>权重只能移动弯曲关节附近的蒙皮。请选择测试姿势，或用姿势工具弯曲关节。</translation>
    </message>
    <message>
        <source>Drag Skin</source>
        <translation>拖动蒙皮</translation>
    </message>
</context>
<context>
    <name>marrow::SkinPanel</name>
    <message>
        <source>Bind Skin</source>
        <translation>绑定蒙皮</translation>
    </message>
    <message>
        <source>Computes new weights with these settings. Painted weights are kept.</source>
        <translation>使用这些设置计算新权重。绘制的权重会保留。</translation>
    </message>
    <message>
        <source>Bind to Skeleton from File…</source>
        <translation>绑定到文件中的骨架…</translation>
    </message>
    <message>
        <source>Takes the skeleton of another file exactly as it is.</source>
        <translation>原样使用另一个文件的骨架。</translation>
    </message>
    <message>
        <source>Bind to Skeleton</source>
        <translation>绑定到骨架</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Add Twist Joints</source>
        <translation>添加扭曲关节</translation>
    </message>
    <message>
        <source>Keeps arms and legs from pinching when they roll.</source>
        <translation>防止手臂和腿在扭转时塌陷。</translation>
    </message>
    <message>
        <source>Fit to Posed Examples…</source>
        <translation>拟合到姿势范例…</translation>
    </message>
    <message>
        <source>Learns weights and corrective shapes from this same mesh in other poses.</source>
        <translation>从同一网格的其他姿势中学习权重和修正形状。</translation>
    </message>
    <message>
        <source>Fit to Posed Examples</source>
        <translation>拟合到姿势范例</translation>
    </message>
    <message>
        <source>Bake Dual-Quaternion Look</source>
        <translation>烘焙对偶四元数效果</translation>
    </message>
    <message>
        <source>Adds corrective shapes that keep the volume in an engine that only blends linearly.</source>
        <translation>添加修正形状，使仅支持线性混合的引擎也能保持体积。</translation>
    </message>
    <message>
        <source>Check Deformation</source>
        <translation>检查形变</translation>
    </message>
    <message>
        <source>Bends every joint through its range, and shows faults in yellow.</source>
        <translation>让每个关节在其活动范围内弯曲，并以黄色显示问题。</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>学习式</translation>
    </message>
    <message>
        <source>Bone heat</source>
        <translation>骨骼热扩散</translation>
    </message>
    <message>
        <source>Rigid parts</source>
        <translation>刚性部件</translation>
    </message>
    <message>
        <source>Faults by joint</source>
        <translation>各关节的问题</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>关节</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>Volume lost</source>
        <translation>体积损失</translation>
    </message>
    <message>
        <source>Crack (mm)</source>
        <translation>裂缝（毫米）</translation>
    </message>
    <message>
        <source>Far vertices</source>
        <translation>远处顶点</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Influences per vertex</source>
        <translation>每顶点影响数</translation>
    </message>
    <message>
        <source>Smoothness</source>
        <translation>平滑度</translation>
    </message>
</context>
<context>
    <name>marrow::StartPage</name>
    <message>
        <source>Drop  ›  Pick a target  ›  Rig  ›  Export</source>
        <translation>拖入  ›  选择目标  ›  绑定  ›  导出</translation>
    </message>
    <message>
        <source>Or try one of ours</source>
        <translation>或试用我们的示例</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>人物</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Drop a scan or a character here</source>
        <translation>将扫描或角色拖到此处</translation>
    </message>
    <message>
        <source>What you open is listed here.</source>
        <translation>您打开的文件会列在这里。</translation>
    </message>
</context>
<context>
    <name>marrow::StatusBar</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Warnings: %1</source>
        <translation>警告：%1</translation>
    </message>
</context>
<context>
    <name>marrow::StyleLibrary</name>
    <message>
        <source>Style library</source>
        <translation>风格库</translation>
    </message>
</context>
<context>
    <name>marrow::StylePanel</name>
    <message>
        <source>Style Strength</source>
        <translation>风格强度</translation>
    </message>
    <message>
        <source>Load Style Example…</source>
        <translation>加载风格范例…</translation>
    </message>
    <message>
        <source>Rigged characters and styles</source>
        <translation>已绑定的角色和风格</translation>
    </message>
    <message>
        <source>Save This Rig as a Style…</source>
        <translation>将此绑定保存为风格…</translation>
    </message>
    <message>
        <source>Save as a Style</source>
        <translation>保存为风格</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Keep in Library</source>
        <translation>保留到库中</translation>
    </message>
    <message>
        <source>The style&apos;s file could not be moved to the trash, so it was kept.</source>
        <translation>无法将风格文件移至回收站，因此已保留。</translation>
    </message>
    <message>
        <source>Apply Style</source>
        <translation>应用风格</translation>
    </message>
    <message>
        <source>Show matching regions</source>
        <translation>显示对应区域</translation>
    </message>
    <message>
        <source>The example&apos;s whole skeleton</source>
        <translation>范例的整个骨架</translation>
    </message>
    <message>
        <source>Only its joint placement</source>
        <translation>仅其关节位置</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Loading the example</source>
        <translation>正在加载范例</translation>
    </message>
    <message>
        <source>Saving the style</source>
        <translation>正在保存风格</translation>
    </message>
    <message>
        <source>Matching the example</source>
        <translation>正在匹配范例</translation>
    </message>
    <message>
        <source>Applying the style</source>
        <translation>正在应用风格</translation>
    </message>
    <message>
        <source>Drop a character that you have rigged here, and Marrow rigs others the same way.</source>
        <translation>将您绑定好的角色拖放到此处，Marrow 会以同样的方式绑定其他角色。</translation>
    </message>
    <message>
        <source>Fit score: %1 of 100</source>
        <translation>匹配度：%1/100</translation>
    </message>
    <message>
        <source>Load Another…</source>
        <translation>加载另一个…</translation>
    </message>
    <message>
        <source>Choose a Character That You Rigged</source>
        <translation>选择您绑定过的角色</translation>
    </message>
    <message>
        <source>Stop Using It</source>
        <translation>停止使用</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>marrow::SwingPanel</name>
    <message>
        <source>Chains of</source>
        <translation>骨骼链类型</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>刚度</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>阻尼</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Hair</source>
        <translation>头发</translation>
    </message>
    <message>
        <source>Skirt</source>
        <translation>裙子</translation>
    </message>
    <message>
        <source>Cape</source>
        <translation>披风</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>尾巴</translation>
    </message>
    <message>
        <source>Ears</source>
        <translation>耳朵</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>翅膀</translation>
    </message>
    <message>
        <source>Other parts</source>
        <translation>其他部件</translation>
    </message>
    <message>
        <source>Change Swing</source>
        <translation>更改摆动</translation>
    </message>
</context>
<context>
    <name>marrow::TargetCards</name>
    <message>
        <source>My Rig</source>
        <translation>我的绑定</translation>
    </message>
    <message>
        <source>Rig it as you rigged another character. You can drop that file here.</source>
        <translation>按您绑定另一个角色的方式绑定。可将该文件拖到此处。</translation>
    </message>
    <message>
        <source>FBX with the bones, axes and A-pose of the Unreal Engine 5 mannequin.</source>
        <translation>具有 Unreal Engine 5 人体模型的骨骼、轴向和 A 姿势的 FBX。</translation>
    </message>
    <message>
        <source>FBX in a T-pose, which Unity maps as a Humanoid.</source>
        <translation>T 姿势的 FBX，Unity 会将其映射为 Humanoid。</translation>
    </message>
    <message>
        <source>GLB with the bone names of Godot&apos;s humanoid profile.</source>
        <translation>使用 Godot 人形配置骨骼名称的 GLB。</translation>
    </message>
    <message>
        <source>GLB with Blender&apos;s bone names, which its mirror tools understand.</source>
        <translation>使用 Blender 骨骼名称的 GLB，其镜像工具可以识别。</translation>
    </message>
    <message>
        <source>A VRM 1.0 avatar, with springs for hair and cloth.</source>
        <translation>VRM 1.0 虚拟形象，头发和布料带有弹簧骨骼。</translation>
    </message>
    <message>
        <source>Choose where the character is going. Without a choice it gets a plain game skeleton.</source>
        <translation>请选择角色的去向。不选择则使用普通的游戏骨架。</translation>
    </message>
    <message>
        <source>Exports with the preset %1.</source>
        <translation>使用预设 %1 导出。</translation>
    </message>
    <message>
        <source>Gets the skeleton, rest pose and clips of %1.</source>
        <translation>获得 %1 的骨架、静止姿势和片段。</translation>
    </message>
</context>
<context>
    <name>marrow::TimelinePanel</name>
    <message>
        <source>Play Clip</source>
        <translation>播放片段</translation>
    </message>
    <message>
        <source>Add Clips from File…</source>
        <translation>从文件添加片段…</translation>
    </message>
    <message>
        <source>Remove Clip</source>
        <translation>移除片段</translation>
    </message>
    <message>
        <source>Add Clip</source>
        <translation>添加片段</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Animations (%1)</source>
        <translation>动画 (%1)</translation>
    </message>
    <message>
        <source>No clip</source>
        <translation>无片段</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>上一帧</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>下一帧</translation>
    </message>
    <message>
        <source>Frame %1, %2 / %3 s</source>
        <translation>第 %1 帧，%2 / %3 秒</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>marrow::Viewport</name>
    <message>
        <source>3D view</source>
        <translation>3D 视图</translation>
    </message>
    <message>
        <source>Linear blend</source>
        <translation>线性混合</translation>
    </message>
    <message>
        <source>Dual quaternion</source>
        <translation>对偶四元数</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>侧面</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>前视图</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后视图</translation>
    </message>
    <message>
        <source>Pick a target and click Rig. Drag to orbit, and turn the wheel to zoom.</source>
        <translation>选择目标并点击“绑定”。拖动可环绕，滚轮可缩放。</translation>
    </message>
    <message>
        <source>Close-up. A shows the whole body again.</source>
        <translation>特写。按 A 重新显示全身。</translation>
    </message>
</context>
<context>
    <name>marrow::VrmForm</name>
    <message>
        <source>VRM licence</source>
        <translation>VRM 许可</translation>
    </message>
    <message>
        <source>Only the author</source>
        <translation>仅作者</translation>
    </message>
    <message>
        <source>People with a separate licence</source>
        <translation>另行获得许可的人</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>所有人</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>不允许</translation>
    </message>
    <message>
        <source>By individuals</source>
        <translation>允许个人</translation>
    </message>
    <message>
        <source>By individuals and companies</source>
        <translation>允许个人和企业</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Allowed, and may be shared</source>
        <translation>允许，且可分发</translation>
    </message>
    <message>
        <source>Credit is required</source>
        <translation>需要署名</translation>
    </message>
    <message>
        <source>The file may be shared</source>
        <translation>允许分发该文件</translation>
    </message>
    <message>
        <source>Avatar name</source>
        <translation>虚拟形象名称</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Who may use it</source>
        <translation>允许使用者</translation>
    </message>
    <message>
        <source>Commercial use</source>
        <translation>商业用途</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>修改</translation>
    </message>
</context>
<context>
    <name>marrow::WarningList</name>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
</context>
<context>
    <name>marrow::WeightCommands</name>
    <message>
        <source>Flood Weights</source>
        <translation>填充权重</translation>
    </message>
    <message>
        <source>Mirror Weights</source>
        <translation>镜像权重</translation>
    </message>
    <message>
        <source>Copy Weights</source>
        <translation>复制权重</translation>
    </message>
    <message>
        <source>Click the mesh that is to take the weights.</source>
        <translation>点击要接收权重的网格。</translation>
    </message>
</context>
</TS>
