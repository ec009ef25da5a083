<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>VRM holds no clips, so they were left out. Export GLB or FBX to keep them.</source>
        <translation>VRM 无法保存动画片段，已将其略去。如需保留，请导出为 GLB 或 FBX。</translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>Bone Map</source>
        <translation>骨骼映射</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>风格</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>蒙皮</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>骨骼链</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Granularity</source>
        <translation>粒度</translation>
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
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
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
    <name>marrow::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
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
        <source>Name a file in a folder that exists.</source>
        <translation>请指定位于现有文件夹中的文件。</translation>
    </message>
    <message>
        <source>%1 exists, and will be replaced.</source>
        <translation>%1 已存在，将被替换。</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Include the clips</source>
        <translation>包含动画片段</translation>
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
        <source>Clips and painted weights do not fit the new skeleton. Undo brings them back.</source>
        <translation>动画片段和绘制的权重不适用于新骨架。撤销可将其恢复。</translation>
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
        <source>Click the loose piece that should follow the selected joint.</source>
        <translation>请点击要跟随所选关节的独立部件。</translation>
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
        <source>Drag a joint: it stays centred in the limb. Shift moves it freely. Drag the background to orbit.</source>
        <translation>拖动关节时它会保持在肢体中心。按住 Shift 可自由移动。拖动背景可旋转视图。</translation>
    </message>
    <message>
        <source>Move Joint</source>
        <translation>移动关节</translation>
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
        <source>Open the Sa&amp;mple</source>
        <translation>打开示例(&amp;M)</translation>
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
        <source>The library that reads %1 failed on it. The file is probably damaged: export it again, as FBX or GLB.</source>
        <translation>读取 %1 的库出错。文件可能已损坏：请重新导出为 FBX 或 GLB。</translation>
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
        <source>Only the base layer of the clip %1 was read. Merge its layers before exporting.</source>
        <translation>仅读取了片段 %1 的基础层。请在导出前合并各层。</translation>
    </message>
    <message>
        <source>FBX has no standard place for metal-roughness maps, tinted or turned textures and glTF extensions, so these materials may look different: %1. GLB keeps them.</source>
        <translation>FBX 没有存放金属度-粗糙度贴图、着色或旋转的纹理以及 glTF 扩展的标准位置，因此以下材质的外观可能不同：%1。GLB 可以保留它们。</translation>
    </message>
    <message>
        <source>%1 needs the file %2, which was not found. Put it beside the model.</source>
        <translation>未找到 %1 所需的文件 %2。请将其放在模型旁边。</translation>
    </message>
    <message>
        <source>A VRM&apos;s expression presets, spring settings and toon shading are not kept. Its morph targets are.</source>
        <translation>VRM 的表情预设、弹簧设置和卡通着色不会保留，但会保留变形目标。</translation>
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
        <source>The character&apos;s own clips were left out, because they are for the skeleton that was replaced.</source>
        <translation>角色原有的动画片段属于被替换的骨架，已略去。</translation>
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
        <source>%1 is missing or damaged. Install Marrow again.</source>
        <translation>%1 缺失或已损坏。请重新安装 Marrow。</translation>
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
        <source>The file holds %1 separate figures, and only the largest was used. Save each in a file of its own to rig them all.</source>
        <translation>文件中有 %1 个独立的角色，仅使用了最大的一个。如需全部绑定，请分别保存为单独的文件。</translation>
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
        <source>The skeleton that the model already had was ignored, and a new one made.</source>
        <translation>已忽略模型原有的骨架，并生成了新骨架。</translation>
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
        <source>The new rig has none of the earlier painting or clips. Undo brings them back.</source>
        <translation>新绑定不含之前绘制的权重和动画片段。撤销可将其恢复。</translation>
    </message>
    <message>
        <source>Solve Around Pinned Joints</source>
        <translation>根据固定关节重新求解</translation>
    </message>
    <message>
        <source>Triangles: %L1</source>
        <translation>三角形：%L1</translation>
    </message>
    <message>
        <source>Height: %L1 m</source>
        <translation>高度：%L1 米</translation>
    </message>
    <message>
        <source>Rigged as a humanoid</source>
        <translation>已按人形绑定</translation>
    </message>
    <message>
        <source>Rigged as a creature</source>
        <translation>已按生物绑定</translation>
    </message>
    <message>
        <source>Joints: %L1</source>
        <translation>关节：%L1</translation>
    </message>
    <message>
        <source>Uncertain joints: %1. Press N to step through them.</source>
        <translation>不确定的关节：%1。按 N 键逐个查看。</translation>
    </message>
    <message>
        <source>Turn Around</source>
        <translation>前后翻转</translation>
    </message>
    <message>
        <source>Rig it again, facing the other way.</source>
        <translation>朝向相反方向重新绑定。</translation>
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
        <source>Load Style Example</source>
        <translation>加载风格范例</translation>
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
        <source>Remove</source>
        <translation>移除</translation>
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
        <source>Add Idle</source>
        <translation>添加待机</translation>
    </message>
    <message>
        <source>Add Walk</source>
        <translation>添加行走</translation>
    </message>
    <message>
        <source>Add Wave</source>
        <translation>添加挥手</translation>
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
        <source>%1 / %2 s</source>
        <translation>%1 / %2 秒</translation>
    </message>
</context>
<context>
    <name>marrow::Viewport</name>
    <message>
        <source>3D view</source>
        <translation>3D 视图</translation>
    </message>
    <message>
        <source>Click Rig to find the skeleton and bind the mesh.</source>
        <translation>点击“绑定”以生成骨架并为网格蒙皮。</translation>
    </message>
    <message>
        <source>Linear blend</source>
        <translation>线性混合</translation>
    </message>
    <message>
        <source>Dual quaternion</source>
        <translation>对偶四元数</translation>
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
    <name>marrow::Welcome</name>
    <message>
        <source>Drop a character here</source>
        <translation>将角色拖放到此处</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Try the Sample</source>
        <translation>试用示例</translation>
    </message>
</context>
</TS>
