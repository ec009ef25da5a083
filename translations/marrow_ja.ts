<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>Message</name>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>%1 を読み込めません: %2</translation>
    </message>
    <message>
        <source>%1 holds more than 2 GB of text. Export it in a binary format.</source>
        <translation>%1 には 2 GB を超えるテキストがあります。バイナリ形式でエクスポートしてください。</translation>
    </message>
    <message>
        <source>%1 was not written, because an extension that the model came with is damaged. Export the model again from the program that made it.</source>
        <translation>モデルに含まれる拡張が壊れているため、%1 は書き込まれませんでした。作成したプログラムからもう一度エクスポートしてください。</translation>
    </message>
</context>
<context>
    <name>Project</name>
    <message>
        <source>Update Weights</source>
        <translation>ウェイトを更新</translation>
    </message>
</context>
<context>
    <name>ToolBars</name>
    <message>
        <source>Toolbar</source>
        <translation>ツールバー</translation>
    </message>
</context>
<context>
    <name>marrow::Autosave</name>
    <message>
        <source>Recovering</source>
        <translation>復元中</translation>
    </message>
</context>
<context>
    <name>marrow::BlenderAddOn</name>
    <message>
        <source>Choose the Blender Program</source>
        <translation>Blender のプログラムを選択</translation>
    </message>
    <message>
        <source>Installing the Blender add-on</source>
        <translation>Blender アドオンをインストール中</translation>
    </message>
    <message>
        <source>Blender Add-on</source>
        <translation>Blender アドオン</translation>
    </message>
    <message>
        <source>The add-on is installed. Start Blender anew, press N in its 3D viewport, and choose the Marrow tab.</source>
        <translation>アドオンをインストールしました。Blender を再起動し、3D ビューポートで N を押して Marrow タブを選んでください。</translation>
    </message>
</context>
<context>
    <name>marrow::BodyDiagram</name>
    <message>
        <source>Joints of the body and hands</source>
        <translation>体と手のジョイント</translation>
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
        <translation>強さ</translation>
    </message>
</context>
<context>
    <name>marrow::ChainPanel</name>
    <message>
        <source>Chains let hair, skirts, capes, tails, ears and wings move on their own. The joints that are there stay as they are.</source>
        <translation>チェーンを使うと、髪、スカート、マント、尻尾、耳、翼を個別に動かせます。既存のジョイントは変わりません。</translation>
    </message>
    <message>
        <source>Add Chains to All That Hangs</source>
        <translation>垂れている部分すべてに追加</translation>
    </message>
    <message>
        <source>Add a Chain to a Part</source>
        <translation>パーツにチェーンを追加</translation>
    </message>
    <message>
        <source>Click the part that needs a chain.</source>
        <translation>チェーンが必要なパーツをクリックしてください。</translation>
    </message>
    <message>
        <source>Adding chains</source>
        <translation>チェーンを追加中</translation>
    </message>
    <message>
        <source>Nothing that hangs was found without joints. You can point at a part instead.</source>
        <translation>ジョイントのない垂れた部分は見つかりませんでした。パーツを直接指定することもできます。</translation>
    </message>
    <message>
        <source>Add Chains</source>
        <translation>チェーンを追加</translation>
    </message>
</context>
<context>
    <name>marrow::ClipCatalogue</name>
    <message>
        <source>Reading the clip library</source>
        <translation>クリップライブラリを読み込み中</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内蔵</translation>
    </message>
</context>
<context>
    <name>marrow::ClipLibraryPanel</name>
    <message>
        <source>Search clips</source>
        <translation>クリップを検索</translation>
    </message>
    <message>
        <source>Add Chosen Clips</source>
        <translation>選択したクリップを追加</translation>
    </message>
    <message>
        <source>Export Chosen Clips…</source>
        <translation>選択したクリップをエクスポート…</translation>
    </message>
    <message>
        <source>Export a File for Each Clip</source>
        <translation>クリップごとにファイルをエクスポート</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Add Clip Folder…</source>
        <translation>クリップフォルダーを追加…</translation>
    </message>
    <message>
        <source>Add Clip Folder</source>
        <translation>クリップフォルダーを追加</translation>
    </message>
    <message>
        <source>Look for New Clips</source>
        <translation>新しいクリップを探す</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Install Blender Add-on</source>
        <translation>Blender アドオンをインストール</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Clip library</source>
        <translation>クリップライブラリ</translation>
    </message>
    <message>
        <source>Trim from</source>
        <translation>トリム開始</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Trim to</source>
        <translation>トリム終了</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>最後まで</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Arm spacing</source>
        <translation>腕の開き</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>ミラー</translation>
    </message>
    <message>
        <source>Root motion</source>
        <translation>ルートモーション</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>トリム</translation>
    </message>
    <message>
        <source>Export as</source>
        <translation>エクスポート形式</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Stop Listing %1</source>
        <translation>%1 を一覧から外す</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s) to %1.</source>
        <translation>
            <numerusform>%n 個のファイルを %1 に書き込みました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>marrow::ClipSources</name>
    <message>
        <source>Idle</source>
        <translation>待機</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>歩く</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>走る</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>Crouch</source>
        <translation>しゃがむ</translation>
    </message>
    <message>
        <source>Sit</source>
        <translation>座る</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>振り向く</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>手を振る</translation>
    </message>
    <message>
        <source>Swim</source>
        <translation>泳ぐ</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>飛ぶ</translation>
    </message>
    <message>
        <source>Slither</source>
        <translation>這う</translation>
    </message>
    <message>
        <source>Range of Motion</source>
        <translation>可動域</translation>
    </message>
    <message>
        <source>Add Clip</source>
        <translation>クリップを追加</translation>
    </message>
    <message>
        <source>Exporting clips</source>
        <translation>クリップをエクスポート中</translation>
    </message>
</context>
<context>
    <name>marrow::ExportPanel</name>
    <message>
        <source>Include the clips</source>
        <translation>クリップを含める</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>書き出し中</translation>
    </message>
    <message>
        <source>Replace the File</source>
        <translation>ファイルを置き換える</translation>
    </message>
    <message>
        <source>Export %1 for %2</source>
        <translation>%1 を %2 向けにエクスポート</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>%1 をエクスポート</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Joints per vertex</source>
        <translation>頂点あたりのジョイント数</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>書き出し</translation>
    </message>
    <message>
        <source>Name a file in a folder that exists.</source>
        <translation>存在するフォルダー内のファイル名を指定してください。</translation>
    </message>
    <message>
        <source>%1 exists, and will be replaced.</source>
        <translation>%1 は既に存在し、置き換えられます。</translation>
    </message>
    <message>
        <source>This skeleton is not your rig&apos;s yet. Click Rig in the Model step first.</source>
        <translation>このスケルトンはまだ自分のリグのものではありません。先にモデルのステップでリグをクリックしてください。</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>問題は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Bake the swing into the clips</source>
        <translation>揺れをクリップにベイク</translation>
    </message>
</context>
<context>
    <name>marrow::ExpressionPanel</name>
    <message>
        <source>Blink</source>
        <translation>まばたき</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>話す</translation>
    </message>
    <message>
        <source>Gaze Target</source>
        <translation>視線ターゲット</translation>
    </message>
    <message>
        <source>Neutral Face</source>
        <translation>表情をリセット</translation>
    </message>
    <message>
        <source>Shapes to show</source>
        <translation>表示するシェイプ</translation>
    </message>
    <message>
        <source>Eyes and brows</source>
        <translation>目と眉</translation>
    </message>
    <message>
        <source>Jaw, cheeks and nose</source>
        <translation>あご、頬、鼻</translation>
    </message>
    <message>
        <source>Lips</source>
        <translation>唇</translation>
    </message>
    <message>
        <source>Visemes</source>
        <translation>口形素</translation>
    </message>
</context>
<context>
    <name>marrow::FacePanel</name>
    <message>
        <source>Rig Face</source>
        <translation>顔をリグ</translation>
    </message>
    <message>
        <source>Move Landmarks</source>
        <translation>特徴点を移動</translation>
    </message>
    <message>
        <source>Remove Face</source>
        <translation>顔のリグを削除</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>目</translation>
    </message>
    <message>
        <source>Mouth</source>
        <translation>口</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>ミラー</translation>
    </message>
    <message>
        <source>Add lids and an inner mouth</source>
        <translation>まぶたと口内を追加</translation>
    </message>
    <message>
        <source>Only where the model has none. This cuts the lips apart and adds vertices.</source>
        <translation>モデルにない場合のみ追加します。唇を切り離し、頂点を追加します。</translation>
    </message>
    <message>
        <source>Drag the landmarks onto the eyes, brows, nose, lips and chin. Then click Rig Face.</source>
        <translation>特徴点を目、眉、鼻、唇、あごにドラッグしてから、「顔をリグ」をクリックしてください。</translation>
    </message>
    <message>
        <source>Drag a landmark, and the face is fitted again.</source>
        <translation>特徴点をドラッグすると、顔が再フィットされます。</translation>
    </message>
    <message>
        <source>Shapes added: %1. Joints added: %2.</source>
        <translation>追加したシェイプ: %1。追加したジョイント: %2。</translation>
    </message>
    <message>
        <source>Adds a jaw, eyes, ARKit&apos;s shapes and visemes. The model&apos;s own shapes stay.</source>
        <translation>あご、目、ARKit のシェイプ、口形素を追加します。モデル自身のシェイプはそのまま残ります。</translation>
    </message>
    <message>
        <source>Rigging the face</source>
        <translation>顔をリグ中</translation>
    </message>
    <message>
        <source>No face found. If there is one, click Move Landmarks and place them.</source>
        <translation>顔が見つかりません。顔がある場合は「特徴点を移動」をクリックして配置してください。</translation>
    </message>
    <message>
        <source>Tick Eyes, Mouth or both.</source>
        <translation>「目」と「口」の一方または両方をオンにしてください。</translation>
    </message>
    <message>
        <source>Fitting the face</source>
        <translation>顔をフィット中</translation>
    </message>
</context>
<context>
    <name>marrow::FailureBanner</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>marrow::FleshPanel</name>
    <message>
        <source>Corrective shapes</source>
        <translation>補正シェイプ</translation>
    </message>
    <message>
        <source>Enveloping</source>
        <translation>エンベロープ</translation>
    </message>
    <message>
        <source>Weights and joints only</source>
        <translation>ウェイトとジョイントのみ</translation>
    </message>
    <message>
        <source>Fit Flesh</source>
        <translation>肉付きをフィット</translation>
    </message>
    <message>
        <source>Remove Flesh</source>
        <translation>肉付きを削除</translation>
    </message>
    <message>
        <source>Muscles</source>
        <translation>筋肉</translation>
    </message>
    <message>
        <source>Fit with</source>
        <translation>フィット方法</translation>
    </message>
    <message>
        <source>Helper joints</source>
        <translation>補助ジョイント</translation>
    </message>
    <message>
        <source>Simulates flesh that keeps its volume, and fits the skin to it in a way that any engine plays.</source>
        <translation>体積を保つ肉付きをシミュレーションし、どのエンジンでも再生できる形でスキンをフィットします。</translation>
    </message>
    <message>
        <source>Corrective shapes: %1. Helper joints: %2. Play a clip to see them.</source>
        <translation>補正シェイプ: %1。補助ジョイント: %2。クリップを再生して確認してください。</translation>
    </message>
    <message>
        <source>The weights have changed since the flesh was fitted. Fit it again.</source>
        <translation>肉付きのフィット後にウェイトが変更されました。もう一度フィットしてください。</translation>
    </message>
</context>
<context>
    <name>marrow::Footer</name>
    <message>
        <source>Rig</source>
        <translation>リグ</translation>
    </message>
    <message>
        <source>Rig Again</source>
        <translation>もう一度リグ</translation>
    </message>
    <message>
        <source>✓ Written: %1</source>
        <translation>✓ 書き込み済み: %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>%1 へ</translation>
    </message>
    <message>
        <source>%L1 triangles</source>
        <translation>三角形 %L1 個</translation>
    </message>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
    <message>
        <source>Humanoid</source>
        <translation>人型</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>クリーチャー</translation>
    </message>
    <message>
        <source>%L1 joints</source>
        <translation>ジョイント %L1 個</translation>
    </message>
    <message>
        <source>✓ No webbing in a stride, a crouch or a reach.</source>
        <translation>✓ 歩く、しゃがむ、腕を伸ばすポーズで膜状の伸びはありません。</translation>
    </message>
</context>
<context>
    <name>marrow::GranularityPanel</name>
    <message>
        <source>Granularity</source>
        <translation>細かさ</translation>
    </message>
    <message>
        <source>Fewer Joints</source>
        <translation>ジョイントを減らす</translation>
    </message>
    <message>
        <source>More Joints</source>
        <translation>ジョイントを増やす</translation>
    </message>
    <message>
        <source>Analysing the creature</source>
        <translation>クリーチャーを解析中</translation>
    </message>
    <message>
        <source>Change Granularity</source>
        <translation>細かさを変更</translation>
    </message>
    <message>
        <source>Joints: %1</source>
        <translation>ジョイント: %1</translation>
    </message>
    <message>
        <source>Rig a creature to choose how many joints it gets.</source>
        <translation>クリーチャーをリギングすると、ジョイントの数を選べます。</translation>
    </message>
</context>
<context>
    <name>marrow::Jobs</name>
    <message>
        <source>The result of “%1” was dropped because you edited the rig meanwhile.</source>
        <translation>処理中にリグが編集されたため、「%1」の結果は破棄されました。</translation>
    </message>
</context>
<context>
    <name>marrow::JointCommands</name>
    <message>
        <source>Move Joint</source>
        <translation>ジョイントを移動</translation>
    </message>
    <message>
        <source>Set Roll</source>
        <translation>ロールを設定</translation>
    </message>
    <message>
        <source>Rename Joint</source>
        <translation>ジョイント名を変更</translation>
    </message>
    <message>
        <source>A joint cannot hang from itself or from one of its own children.</source>
        <translation>ジョイント自身やその子を親にすることはできません。</translation>
    </message>
    <message>
        <source>Change Parent</source>
        <translation>親を変更</translation>
    </message>
    <message>
        <source>Change Joint Type</source>
        <translation>ジョイントの種類を変更</translation>
    </message>
    <message>
        <source>Pin Joint</source>
        <translation>ジョイントを固定</translation>
    </message>
    <message>
        <source>Unpin Joint</source>
        <translation>ジョイントの固定を解除</translation>
    </message>
    <message>
        <source>Lock Weights</source>
        <translation>ウェイトをロック</translation>
    </message>
    <message>
        <source>Unlock Weights</source>
        <translation>ウェイトのロックを解除</translation>
    </message>
    <message>
        <source>Add Joint</source>
        <translation>ジョイントを追加</translation>
    </message>
    <message>
        <source>Insert Joint</source>
        <translation>ジョイントを挿入</translation>
    </message>
    <message>
        <source>Delete Joint</source>
        <translation>ジョイントを削除</translation>
    </message>
    <message>
        <source>Select a joint that carries weight and is not locked.</source>
        <translation>ウェイトを持ち、ロックされていないジョイントを選択してください。</translation>
    </message>
    <message>
        <source>Bind Piece</source>
        <translation>パーツをバインド</translation>
    </message>
    <message>
        <source>Discard Painting</source>
        <translation>ペイントを破棄</translation>
    </message>
    <message>
        <source>Click the piece or prop that should follow the selected joint.</source>
        <translation>選択したジョイントに追従させるパーツまたは小道具をクリックしてください。</translation>
    </message>
</context>
<context>
    <name>marrow::JointForm</name>
    <message>
        <source>Roll</source>
        <translation>ロール</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Weights locked</source>
        <translation>ウェイトをロック</translation>
    </message>
    <message>
        <source>Deforming</source>
        <translation>変形</translation>
    </message>
    <message>
        <source>End point</source>
        <translation>末端</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>コントロール</translation>
    </message>
    <message>
        <source>Twist</source>
        <translation>ツイスト</translation>
    </message>
    <message>
        <source>No automatic step moves a pinned joint.</source>
        <translation>固定したジョイントは自動処理で動きません。</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>位置 %1</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名前:</translation>
    </message>
    <message>
        <source>Parent:</source>
        <translation>親:</translation>
    </message>
    <message>
        <source>Type:</source>
        <translation>種類:</translation>
    </message>
    <message>
        <source>Roll:</source>
        <translation>ロール:</translation>
    </message>
    <message>
        <source>Confidence:</source>
        <translation>信頼度:</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(なし)</translation>
    </message>
</context>
<context>
    <name>marrow::JointTool</name>
    <message>
        <source>Move Joint</source>
        <translation>ジョイントを移動</translation>
    </message>
    <message>
        <source>Drag a joint: it stays centred in the limb. Shift moves it freely. Ctrl+click or Ctrl+drag selects several.</source>
        <translation>ジョイントをドラッグすると手足の中心に保たれます。Shift で自由に移動、Ctrl+クリックまたは Ctrl+ドラッグで複数選択します。</translation>
    </message>
</context>
<context>
    <name>marrow::LabelPanel</name>
    <message>
        <source>Go by the names too</source>
        <translation>名前も手がかりにする</translation>
    </message>
    <message>
        <source>Bone map</source>
        <translation>ボーンマップ</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>ジョイント</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新しい名前</translation>
    </message>
    <message>
        <source>Clips and presets find joints by their roles. Double-click a role to correct it.</source>
        <translation>クリップとプリセットは役割でジョイントを探します。役割をダブルクリックすると修正できます。</translation>
    </message>
    <message>
        <source>Recognise Bones</source>
        <translation>ボーンを認識</translation>
    </message>
    <message>
        <source>Rename to Preset</source>
        <translation>プリセットの名前に変更</translation>
    </message>
    <message>
        <source>Change Role</source>
        <translation>役割を変更</translation>
    </message>
</context>
<context>
    <name>marrow::LassoTool</name>
    <message>
        <source>Draw round a region to select it, front and back. Shift adds, Ctrl takes away, and a click clears it.</source>
        <translation>範囲を囲むと前後とも選択されます。Shift で追加、Ctrl で除外、クリックで解除します。</translation>
    </message>
</context>
<context>
    <name>marrow::Limbs</name>
    <message>
        <source>Fingers of the left hand</source>
        <translation>左手の指</translation>
    </message>
    <message>
        <source>Fingers of the right hand</source>
        <translation>右手の指</translation>
    </message>
    <message>
        <source>With the thumb. While Mirror is on, both hands change.</source>
        <translation>親指を含みます。ミラーがオンの間は両手が変わります。</translation>
    </message>
    <message>
        <source>Fingers: </source>
        <translation>指: </translation>
    </message>
    <message>
        <source>Change the Number of Fingers</source>
        <translation>指の本数を変更</translation>
    </message>
    <message>
        <source>Trunk and head</source>
        <translation>胴と頭</translation>
    </message>
    <message>
        <source>Left arm</source>
        <translation>左腕</translation>
    </message>
    <message>
        <source>Right arm</source>
        <translation>右腕</translation>
    </message>
    <message>
        <source>Left leg</source>
        <translation>左脚</translation>
    </message>
    <message>
        <source>Right leg</source>
        <translation>右脚</translation>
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
        <translation>不確かなジョイント</translation>
    </message>
    <message>
        <source>%1: %2 to check</source>
        <translation>%1: 要確認 %2 個</translation>
    </message>
</context>
<context>
    <name>marrow::MainWindow</name>
    <message>
        <source>Skeleton</source>
        <translation>スケルトン</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>リグ</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Search joints</source>
        <translation>ジョイントを検索</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>一覧を消去</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>プロジェクトを保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>書き出し(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>元に戻す: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>やり直す: %1</translation>
    </message>
    <message>
        <source>Joints</source>
        <translation>ジョイント</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>ポーズ</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>ウェイト</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>ミラー</translation>
    </message>
    <message>
        <source>Find Joint</source>
        <translation>ジョイントを検索</translation>
    </message>
    <message>
        <source>Cancel the Running Job</source>
        <translation>実行中の処理をキャンセル</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>背面</translation>
    </message>
    <message>
        <source>Left Side</source>
        <translation>左側面</translation>
    </message>
    <message>
        <source>Right Side</source>
        <translation>右側面</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上面</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下面</translation>
    </message>
    <message>
        <source>Three-Quarter</source>
        <translation>斜め前</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>平行投影</translation>
    </message>
    <message>
        <source>Frame All</source>
        <translation>全体を表示</translation>
    </message>
    <message>
        <source>Frame Selection</source>
        <translation>選択を表示</translation>
    </message>
    <message>
        <source>Textured</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>ソリッド</translation>
    </message>
    <message>
        <source>X-Ray</source>
        <translation>透過</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>ワイヤーフレーム</translation>
    </message>
    <message>
        <source>Show Skeleton</source>
        <translation>スケルトンを表示</translation>
    </message>
    <message>
        <source>Show Floor</source>
        <translation>床を表示</translation>
    </message>
    <message>
        <source>&amp;Skeleton</source>
        <translation>スケルトン(&amp;S)</translation>
    </message>
    <message>
        <source>Solve Around Pinned Joints</source>
        <translation>固定ジョイントに合わせて再配置</translation>
    </message>
    <message>
        <source>Solve the Rest</source>
        <translation>残りを再配置</translation>
    </message>
    <message>
        <source>Next Uncertain Joint</source>
        <translation>次の不確かなジョイント</translation>
    </message>
    <message>
        <source>Next Uncertain</source>
        <translation>次の不確かな箇所</translation>
    </message>
    <message>
        <source>Add Child Joint</source>
        <translation>子ジョイントを追加</translation>
    </message>
    <message>
        <source>Insert Joint Above</source>
        <translation>上にジョイントを挿入</translation>
    </message>
    <message>
        <source>Delete Joint</source>
        <translation>ジョイントを削除</translation>
    </message>
    <message>
        <source>Rename Joint</source>
        <translation>ジョイント名を変更</translation>
    </message>
    <message>
        <source>Pin Joint</source>
        <translation>ジョイントを固定</translation>
    </message>
    <message>
        <source>Move Children Too</source>
        <translation>子も一緒に移動</translation>
    </message>
    <message>
        <source>Weights Follow Joints</source>
        <translation>ウェイトをジョイントに追従</translation>
    </message>
    <message>
        <source>&amp;Pose</source>
        <translation>ポーズ(&amp;P)</translation>
    </message>
    <message>
        <source>Reset Pose</source>
        <translation>ポーズをリセット</translation>
    </message>
    <message>
        <source>Test Range of Motion</source>
        <translation>可動域をテスト</translation>
    </message>
    <message>
        <source>Test Motion</source>
        <translation>動きをテスト</translation>
    </message>
    <message>
        <source>Reset Selected Joint</source>
        <translation>選択ジョイントをリセット</translation>
    </message>
    <message>
        <source>Linear Blend</source>
        <translation>線形ブレンド</translation>
    </message>
    <message>
        <source>Dual Quaternion</source>
        <translation>デュアルクォータニオン</translation>
    </message>
    <message>
        <source>Side by Side</source>
        <translation>並べて表示</translation>
    </message>
    <message>
        <source>We&amp;ights</source>
        <translation>ウェイト(&amp;I)</translation>
    </message>
    <message>
        <source>Add Brush</source>
        <translation>加算ブラシ</translation>
    </message>
    <message>
        <source>Subtract Brush</source>
        <translation>減算ブラシ</translation>
    </message>
    <message>
        <source>Smooth Brush</source>
        <translation>スムーズブラシ</translation>
    </message>
    <message>
        <source>Replace Brush</source>
        <translation>置換ブラシ</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>ブラシを小さく</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>ブラシを大きく</translation>
    </message>
    <message>
        <source>Lock the Joint&apos;s Weights</source>
        <translation>ジョイントのウェイトをロック</translation>
    </message>
    <message>
        <source>Bind a Loose Piece to the Joint</source>
        <translation>分離パーツをジョイントにバインド</translation>
    </message>
    <message>
        <source>Discard Painting</source>
        <translation>ペイントを破棄</translation>
    </message>
    <message>
        <source>Show All Joints in Colour</source>
        <translation>全ジョイントを色分け表示</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>ウィンドウ(&amp;W)</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>レイアウトをリセット</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>The language changes the next time Marrow starts.</source>
        <translation>言語は Marrow の次回起動時に切り替わります。</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Moving the View</source>
        <translation>視点の操作</translation>
    </message>
    <message>
        <source>Orbit: drag the background, the middle button, or Alt and the left button.

Pan: the right button, or the middle button with Shift or Alt.

Zoom: the wheel, Ctrl and the middle button, or Alt and the right button.</source>
        <translation>回転: 背景をドラッグ、中ボタン、または Alt + 左ボタン。

平行移動: 右ボタン、または Shift か Alt + 中ボタン。

ズーム: ホイール、Ctrl + 中ボタン、または Alt + 右ボタン。</translation>
    </message>
    <message>
        <source>About Marrow</source>
        <translation>Marrow について</translation>
    </message>
    <message>
        <source>Marrow %1 rigs people and creatures, offline. It is built with Qt %2.</source>
        <translation>Marrow %1 は人物やクリーチャーをオフラインでリギングします。Qt %2 を使用しています。</translation>
    </message>
    <message>
        <source>Open the Sa&amp;mple Person</source>
        <translation>サンプルの人物を開く(&amp;M)</translation>
    </message>
    <message>
        <source>Open the Sample Fox</source>
        <translation>サンプルのキツネを開く</translation>
    </message>
    <message>
        <source>Export Now</source>
        <translation>今すぐエクスポート</translation>
    </message>
    <message>
        <source>Select Parts by Piece</source>
        <translation>パーツをピース単位で選択</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>ピース</translation>
    </message>
    <message>
        <source>Select Parts with a Brush</source>
        <translation>パーツをブラシで選択</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>ブラシ</translation>
    </message>
    <message>
        <source>Select Parts with a Lasso</source>
        <translation>パーツを投げ縄で選択</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>投げ縄</translation>
    </message>
    <message>
        <source>Front and Side Together</source>
        <translation>正面と側面を同時に表示</translation>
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
        <translation>ボーンの軸を表示</translation>
    </message>
    <message>
        <source>Show Parts in Colour</source>
        <translation>パーツを色分けして表示</translation>
    </message>
    <message>
        <source>Turn Around</source>
        <translation>前後を反転</translation>
    </message>
    <message>
        <source>Rig it again, facing the other way.</source>
        <translation>反対向きにしてリグを作り直します。</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>基本</translation>
    </message>
    <message>
        <source>Arms Up</source>
        <translation>腕を上げる</translation>
    </message>
    <message>
        <source>Crouch</source>
        <translation>しゃがむ</translation>
    </message>
    <message>
        <source>Fists</source>
        <translation>握りこぶし</translation>
    </message>
    <message>
        <source>All Bent</source>
        <translation>すべて曲げる</translation>
    </message>
    <message>
        <source>Drag Skin</source>
        <translation>スキンをドラッグ</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>ペイント</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>減算</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>スムーズ</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>Flood the Region with the Brush</source>
        <translation>範囲をブラシで塗りつぶす</translation>
    </message>
    <message>
        <source>Flood</source>
        <translation>塗りつぶし</translation>
    </message>
    <message>
        <source>Mirror Weights from Right to Left</source>
        <translation>ウェイトを右から左へミラー</translation>
    </message>
    <message>
        <source>Mirror Right to Left</source>
        <translation>右から左へミラー</translation>
    </message>
    <message>
        <source>Mirror Weights from Left to Right</source>
        <translation>ウェイトを左から右へミラー</translation>
    </message>
    <message>
        <source>Mirror Left to Right</source>
        <translation>左から右へミラー</translation>
    </message>
    <message>
        <source>Copy Weights from Another Mesh…</source>
        <translation>別のメッシュからウェイトをコピー…</translation>
    </message>
    <message>
        <source>Copy From…</source>
        <translation>コピー元…</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Bind a Piece</source>
        <translation>ピースをバインド</translation>
    </message>
    <message>
        <source>All in Colour</source>
        <translation>すべて色分け</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>スキン</translation>
    </message>
    <message>
        <source>Face and Cloth</source>
        <translation>顔と布</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>書き出し</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>パネル</translation>
    </message>
    <message>
        <source>A Skinned Character in a File…</source>
        <translation>ファイル内のスキン済みキャラクター…</translation>
    </message>
    <message>
        <source>Copy Weights</source>
        <translation>ウェイトをコピー</translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translation>モデル (%1)</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>My Rig</source>
        <translation>自分のリグ</translation>
    </message>
    <message>
        <source>Meshes and Parts</source>
        <translation>メッシュとパーツ</translation>
    </message>
    <message>
        <source>Rig Options</source>
        <translation>リグのオプション</translation>
    </message>
    <message>
        <source>Uncertain Joints</source>
        <translation>不確かなジョイント</translation>
    </message>
    <message>
        <source>Body and Hands</source>
        <translation>体と手</translation>
    </message>
    <message>
        <source>Granularity</source>
        <translation>細かさ</translation>
    </message>
    <message>
        <source>Selected Joint</source>
        <translation>選択したジョイント</translation>
    </message>
    <message>
        <source>All Joints</source>
        <translation>すべてのジョイント</translation>
    </message>
    <message>
        <source>Bone Map</source>
        <translation>ボーンマップ</translation>
    </message>
    <message>
        <source>Test Pose</source>
        <translation>テストポーズ</translation>
    </message>
    <message>
        <source>Joint to Paint</source>
        <translation>ペイントするジョイント</translation>
    </message>
    <message>
        <source>Binding</source>
        <translation>バインド</translation>
    </message>
    <message>
        <source>Hair and Cloth</source>
        <translation>髪と布</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>揺れ</translation>
    </message>
    <message>
        <source>Paint Muscles</source>
        <translation>筋肉をペイント</translation>
    </message>
    <message>
        <source>Flesh and Muscle</source>
        <translation>肉付きと筋肉</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>顔</translation>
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
        <translation>%1 に書き込めません (%2)。存在し、書き込み可能で、空きのあるフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2). Check its name and permissions.</source>
        <translation>%1 を読み込めません (%2)。名前とアクセス権を確認してください。</translation>
    </message>
    <message>
        <source>%1 is a folder or a device. Choose a file.</source>
        <translation>%1 はフォルダーかデバイスです。ファイルを選んでください。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>Chains need a skeleton to hang from. Rig the character first.</source>
        <translation>チェーンには土台となるスケルトンが必要です。先にリギングしてください。</translation>
    </message>
    <message>
        <source>Nothing without joints sticks out of the body there. Point nearer to the tip of the part.</source>
        <translation>そこにはジョイントのない突起がありません。パーツの先端に近い所を指してください。</translation>
    </message>
    <message>
        <source>CUDA was asked for, but this LibTorch finds no CUDA device. Use the CPU, or build Marrow against a LibTorch that has CUDA.</source>
        <translation>CUDA が指定されましたが、この LibTorch では CUDA デバイスが見つかりません。CPU を使うか、CUDA 対応の LibTorch で Marrow をビルドしてください。</translation>
    </message>
    <message>
        <source>The network &quot;%1&quot; failed (%2). Free some memory, or try the CPU.</source>
        <translation>ネットワーク「%1」が失敗しました (%2)。メモリを空けるか、CPU を試してください。</translation>
    </message>
    <message>
        <source>The model file %1 is damaged or of another version. Install Marrow again.</source>
        <translation>モデルファイル %1 は破損しているか、別のバージョンのものです。Marrow を再インストールしてください。</translation>
    </message>
    <message>
        <source>The weights of %1 vertices did not sum to 1, and were normalised.</source>
        <translation>%1 個の頂点でウェイトの合計が 1 でなかったため、正規化しました。</translation>
    </message>
    <message>
        <source>%1 vertices had no usable weights, and were each bound to one joint.</source>
        <translation>%1 個の頂点に有効なウェイトがなかったため、それぞれ 1 つのジョイントにバインドしました。</translation>
    </message>
    <message>
        <source>%1 is cut off: it holds less than it declares. Copy or export it again.</source>
        <translation>%1 は途中で切れており、宣言より内容が不足しています。コピーか書き出しをやり直してください。</translation>
    </message>
    <message>
        <source>%1 is not in the %2 format. Give it the extension of its real format.</source>
        <translation>%1 は %2 形式ではありません。実際の形式の拡張子を付けてください。</translation>
    </message>
    <message>
        <source>%1 has an index that is out of range. Export it again.</source>
        <translation>%1 に範囲外のインデックスがあります。書き出し直してください。</translation>
    </message>
    <message>
        <source>%1 has coordinates that are not finite numbers. Remove them and export it again.</source>
        <translation>%1 に有限の数でない座標があります。取り除いて書き出し直してください。</translation>
    </message>
    <message>
        <source>%1 has a cycle of nodes: one is its own ancestor. Export it again.</source>
        <translation>%1 のノードが循環しており、自身の祖先になっています。書き出し直してください。</translation>
    </message>
    <message>
        <source>%1 is damaged or cut off at line %2. Export it again.</source>
        <translation>%1 は %2 行目で破損しているか途切れています。書き出し直してください。</translation>
    </message>
    <message>
        <source>%1 is damaged (%2). Copy or export it again.</source>
        <translation>%1 は破損しています (%2)。コピーか書き出しをやり直してください。</translation>
    </message>
    <message>
        <source>%1 uses %2, which Marrow cannot read. Export it without that.</source>
        <translation>%1 は Marrow が読み込めない %2 を使用しています。これを使わずに書き出してください。</translation>
    </message>
    <message>
        <source>%1 is in %2, which Marrow cannot read. Export it as %3.</source>
        <translation>%1 は Marrow が読み込めない %2 です。%3 で書き出してください。</translation>
    </message>
    <message>
        <source>%1 has more than %2 triangles or %3 vertices. Decimate it first.</source>
        <translation>%1 は三角形 %2 個または頂点 %3 個を超えています。先にポリゴンを削減してください。</translation>
    </message>
    <message>
        <source>%1 has more than %2 joints. Export only the joints that deform.</source>
        <translation>%1 のジョイントは %2 個を超えています。変形に使うジョイントだけを書き出してください。</translation>
    </message>
    <message>
        <source>%1 has nodes more than %2 deep. Flatten its hierarchy.</source>
        <translation>%1 のノード階層は %2 段を超えています。階層を浅くしてください。</translation>
    </message>
    <message>
        <source>%1 has more than %2 animation keys. Export fewer or shorter clips.</source>
        <translation>%1 のアニメーションキーは %2 個を超えています。クリップを減らすか短くしてください。</translation>
    </message>
    <message>
        <source>There is not enough memory for %1. Close other programs, or decimate the mesh.</source>
        <translation>%1 を扱うメモリが足りません。他のプログラムを閉じるか、ポリゴンを削減してください。</translation>
    </message>
    <message>
        <source>%1 has an image, %2, of more than %3 pixels a side. Scale it down.</source>
        <translation>%1 の画像 %2 は一辺が %3 ピクセルを超えています。縮小してください。</translation>
    </message>
    <message>
        <source>These textures were not found: %1. Put them beside the model to keep them.</source>
        <translation>次のテクスチャが見つかりません: %1。残すにはモデルと同じ場所に置いてください。</translation>
    </message>
    <message>
        <source>%1 needs the file %2, which was not found. Put it beside the model.</source>
        <translation>%1 に必要なファイル %2 が見つかりません。モデルと同じ場所に置いてください。</translation>
    </message>
    <message>
        <source>The lines and loose points of the mesh %1 were left out.</source>
        <translation>メッシュ %1 の線と孤立点は除外しました。</translation>
    </message>
    <message>
        <source>These textures are missing or of a type that glTF cannot hold, and were left out: %1.</source>
        <translation>次のテクスチャは見つからないか glTF が扱えない形式のため、除外しました: %1。</translation>
    </message>
    <message>
        <source>%1 cannot be a VRM, because the rig lacks these humanoid bones: %2. Export GLB or FBX.</source>
        <translation>リグに次のヒューマノイドボーンがないため、%1 を VRM にできません: %2。GLB か FBX で書き出してください。</translation>
    </message>
    <message>
        <source>The VRM names no author. Give one before you share it.</source>
        <translation>VRM に作者が記載されていません。配布する前に記入してください。</translation>
    </message>
    <message>
        <source>The image %1 cannot be decoded. Save it as PNG or JPEG.</source>
        <translation>画像 %1 をデコードできません。PNG か JPEG で保存してください。</translation>
    </message>
    <message>
        <source>The material library %1 is missing or damaged. Put it beside the model to keep the materials.</source>
        <translation>マテリアルライブラリ %1 が見つからないか破損しています。マテリアルを残すにはモデルと同じ場所に置いてください。</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Marrow, in version %2 of the project format. Update Marrow.</source>
        <translation>%1 は新しい Marrow によりプロジェクト形式のバージョン %2 で保存されています。Marrow を更新してください。</translation>
    </message>
    <message>
        <source>%1 was not written, because the rig is inconsistent (%2). Rig it again.</source>
        <translation>リグに不整合があるため (%2)、%1 を書き込みませんでした。リギングし直してください。</translation>
    </message>
    <message>
        <source>%1 holds no mesh and no skeleton. Export the character again.</source>
        <translation>%1 にはメッシュもスケルトンもありません。キャラクターを書き出し直してください。</translation>
    </message>
    <message>
        <source>%1 is not a type that Marrow reads. Export it as FBX, GLB, glTF, VRM, OBJ, PLY, STL or DAE.</source>
        <translation>%1 は Marrow が読み込める形式ではありません。FBX、GLB、glTF、VRM、OBJ、PLY、STL、DAE のいずれかで書き出してください。</translation>
    </message>
    <message>
        <source>%1 is empty. Copy or export it again.</source>
        <translation>%1 は空です。コピーか書き出しをやり直してください。</translation>
    </message>
    <message>
        <source>%1 is not a type that Marrow writes. End its name in .fbx, .glb, .gltf, .vrm or .marrow.</source>
        <translation>%1 は Marrow が書き出せる形式ではありません。名前の末尾を .fbx、.glb、.gltf、.vrm、.marrow のいずれかにしてください。</translation>
    </message>
    <message>
        <source>%1 would pass the 4 GB that its format allows. Decimate the mesh.</source>
        <translation>%1 は形式の上限である 4 GB を超えます。ポリゴンを削減してください。</translation>
    </message>
    <message>
        <source>The joints were recognised by their names alone.</source>
        <translation>ジョイントは名前だけをもとに認識されました。</translation>
    </message>
    <message>
        <source>%1 has no animation. Choose a file that has a skeleton and a clip.</source>
        <translation>%1 にアニメーションがありません。スケルトンとクリップを含むファイルを選んでください。</translation>
    </message>
    <message>
        <source>The model has no skeleton, which a preset, a clip or a VRM needs. Rig it first.</source>
        <translation>プリセット、クリップ、VRM に必要なスケルトンがモデルにありません。先にリギングしてください。</translation>
    </message>
    <message>
        <source>The %1 preset needs bones that this rig lacks: %2. Correct the bone map, or use another preset.</source>
        <translation>プリセット %1 に必要なボーンがこのリグにありません: %2。ボーンマップを修正するか、別のプリセットを使ってください。</translation>
    </message>
    <message>
        <source>The character does not stand +Y up and face +Z, so an engine will show it turned.</source>
        <translation>キャラクターが +Y 上・+Z 向きではないため、エンジンでは回転して表示されます。</translation>
    </message>
    <message>
        <source>The character measures %1 m, which an engine will take as it is. Set its height if that is wrong.</source>
        <translation>キャラクターの大きさは %1 m で、エンジンはそのまま使用します。誤りであれば身長を設定してください。</translation>
    </message>
    <message>
        <source>This rig is not a humanoid, so it has none of the humanoid bones of the %1 preset. Import it as a generic rig.</source>
        <translation>このリグは人型ではないため、プリセット %1 のヒューマノイドボーンを持ちません。汎用リグとして読み込んでください。</translation>
    </message>
    <message>
        <source>Left out joints that carry no weight and have no place in the %1 preset: %2.</source>
        <translation>ウェイトがなく、プリセット %1 に対応しないジョイントを除外しました: %2。</translation>
    </message>
    <message>
        <source>The character keeps its pose, which may not be the rest pose of the %1 preset.</source>
        <translation>キャラクターのポーズはそのままです。プリセット %1 の基本ポーズとは異なる場合があります。</translation>
    </message>
    <message>
        <source>There is no preset named %1. Use one of %2, or a preset file.</source>
        <translation>%1 というプリセットはありません。%2 のいずれか、またはプリセットファイルを使ってください。</translation>
    </message>
    <message>
        <source>%1 is not a preset file: its JSON is damaged near line %2, or is of another kind. Start from a copy of an installed preset.</source>
        <translation>%1 はプリセットファイルではありません。JSON が %2 行目付近で破損しているか、別の種類です。付属のプリセットのコピーから作成してください。</translation>
    </message>
    <message>
        <source>The preset %1 is for a newer Marrow. Update Marrow to use it.</source>
        <translation>プリセット %1 は新しい Marrow 用です。使用するには Marrow を更新してください。</translation>
    </message>
    <message>
        <source>In the preset %1, &quot;%2&quot; is missing, unknown or wrong. Compare it with an installed preset.</source>
        <translation>プリセット %1 の「%2」が欠けているか、不明または誤りです。付属のプリセットと比較してください。</translation>
    </message>
    <message>
        <source>There are no weights to check. Rig or bind the character first.</source>
        <translation>確認するウェイトがありません。先にリギングまたはバインドしてください。</translation>
    </message>
    <message>
        <source>There is no skeleton to bind to. Use a file that has one, or rig the character first.</source>
        <translation>バインド先のスケルトンがありません。スケルトンのあるファイルを使うか、先にリギングしてください。</translation>
    </message>
    <message>
        <source>No twist joints were added, because no arm or leg was recognised.</source>
        <translation>腕や脚が認識されなかったため、ツイストジョイントは追加されませんでした。</translation>
    </message>
    <message>
        <source>Binding the skin</source>
        <translation>スキンをバインド中</translation>
    </message>
    <message>
        <source>Fitting weights to poses</source>
        <translation>ウェイトをポーズに合わせています</translation>
    </message>
    <message>
        <source>The vertices of the example %1 are not in the order of the mesh&apos;s. Export it with the vertex order kept.</source>
        <translation>見本 %1 の頂点順がメッシュと異なります。頂点順を保って書き出してください。</translation>
    </message>
    <message>
        <source>The example %1 has %2 vertices, and the mesh has %3. Pose the same mesh, without adding or removing any.</source>
        <translation>見本 %1 の頂点は %2 個、メッシュは %3 個です。頂点を増減せずに同じメッシュにポーズを付けてください。</translation>
    </message>
    <message>
        <source>The example %1 bends no joint. Export it with its pose applied to the mesh.</source>
        <translation>見本 %1 ではどのジョイントも曲がっていません。ポーズをメッシュに適用して書き出してください。</translation>
    </message>
    <message>
        <source>The skeleton has no joint that deforms the mesh. Use another skeleton, or rig the character first.</source>
        <translation>メッシュを変形するジョイントがスケルトンにありません。別のスケルトンを使うか、先にリギングしてください。</translation>
    </message>
    <message>
        <source>The skeleton is at another scale: it is %1 times the size of the mesh. Export both in the same units.</source>
        <translation>スケルトンの縮尺が異なり、メッシュの %1 倍の大きさです。両方を同じ単位で書き出してください。</translation>
    </message>
    <message>
        <source>The skeleton lies outside the mesh: %1 of its %2 joints do. Give both the same position, axes and pose.</source>
        <translation>スケルトンがメッシュの外にあります (%2 個中 %1 個のジョイント)。両方の位置、軸、ポーズをそろえてください。</translation>
    </message>
    <message>
        <source>The example %1 fits this character badly (fit score %2 of 100). Check the joints, or choose an example with a more similar body.</source>
        <translation>見本 %1 はこのキャラクターにうまく合いません (適合度 %2/100)。ジョイントを確認するか、体型の近い見本を選んでください。</translation>
    </message>
    <message>
        <source>%1 has no skeleton, so it cannot be a style example. Choose a rigged character.</source>
        <translation>%1 にはスケルトンがないため、スタイルの見本にできません。リギング済みのキャラクターを選んでください。</translation>
    </message>
    <message>
        <source>%1 has no mesh, so it cannot be a style example. Export the skeleton together with its character.</source>
        <translation>%1 にはメッシュがないため、スタイルの見本にできません。スケルトンをキャラクターと一緒に書き出してください。</translation>
    </message>
    <message>
        <source>The example %1 has no skin weights, so Marrow uses its own.</source>
        <translation>見本 %1 にスキンウェイトがないため、Marrow のウェイトを使用します。</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a Marrow style. Save the style again from its example.</source>
        <translation>%1 は破損しているか、Marrow のスタイルではありません。見本からスタイルを保存し直してください。</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Marrow. Update Marrow to open it.</source>
        <translation>%1 は新しい Marrow で保存されています。開くには Marrow を更新してください。</translation>
    </message>
    <message>
        <source>Painted weights, correctives or clips that belong to the earlier skeleton were dropped. Undo brings them back.</source>
        <translation>以前のスケルトンのペイント、補正シェイプ、クリップは破棄されました。「元に戻す」で復元できます。</translation>
    </message>
    <message>
        <source>Loose pieces away from the body were ignored when placing joints: %1.</source>
        <translation>ジョイントの配置時に、体から離れたパーツを無視しました: %1。</translation>
    </message>
    <message>
        <source>A floor or pedestal was ignored when placing joints.</source>
        <translation>ジョイントの配置時に床または台座を無視しました。</translation>
    </message>
    <message>
        <source>The model has no faces with any area. Export it as a mesh and open it again.</source>
        <translation>モデルに面積のある面がありません。メッシュとして書き出してから開き直してください。</translation>
    </message>
    <message>
        <source>The model is %1 units across. Export it at an ordinary scale.</source>
        <translation>モデルの大きさは %1 単位です。通常の縮尺で書き出してください。</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs or use a lighter mesh.</source>
        <translation>メモリが足りません。他のプログラムを閉じるか、軽いメッシュを使ってください。</translation>
    </message>
    <message>
        <source>This step failed unexpectedly (%1). Nothing was changed.</source>
        <translation>この処理は予期せず失敗しました (%1)。何も変更されていません。</translation>
    </message>
    <message>
        <source>Marrow cannot draw because OpenGL 3.3 is not available. Update the graphics driver, or install Mesa for software drawing.</source>
        <translation>OpenGL 3.3 が利用できないため描画できません。グラフィックスドライバーを更新するか、ソフトウェア描画用に Mesa をインストールしてください。</translation>
    </message>
    <message>
        <source>The clip %1 is longer than %2 minutes. Cut it into parts.</source>
        <translation>クリップ %1 は %2 分を超えています。分割してください。</translation>
    </message>
    <message>
        <source>The clip %1 is for a humanoid, and these bones were not found in the rig: %2. Label them, or choose a clip for this kind of body.</source>
        <translation>クリップ %1 は人型用ですが、次のボーンがリグに見つかりません: %2。ボーンを割り当てるか、この体型用のクリップを選んでください。</translation>
    </message>
    <message>
        <source>The rig is a humanoid, and these bones were not found in the clip %1: %2. Choose a clip for a humanoid.</source>
        <translation>リグは人型ですが、次のボーンがクリップ %1 に見つかりません: %2。人型用のクリップを選んでください。</translation>
    </message>
    <message>
        <source>The clip %1 moves bones that match none of the rig&apos;s: %2. Choose a clip for this kind of body.</source>
        <translation>クリップ %1 はリグに対応しないボーンを動かします: %2。この体型用のクリップを選んでください。</translation>
    </message>
    <message>
        <source>Only the fingers that the mesh shows got joints: %1 on the left hand and %2 on the right. A mitten counts as one.</source>
        <translation>メッシュにある指にだけジョイントを配置しました: 左手 %1 本、右手 %2 本。ミトンは 1 本と数えます。</translation>
    </message>
    <message>
        <source>The model was %1 units tall, so it was scaled by %2 to %3 m. Set a height to choose another size.</source>
        <translation>モデルの高さが %1 単位だったため、%2 倍して %3 m にしました。別の大きさにするには身長を設定してください。</translation>
    </message>
    <message>
        <source>The mesh does not look much like a humanoid. Check every joint, or rig it as a creature.</source>
        <translation>メッシュはあまり人型に見えません。すべてのジョイントを確認するか、クリーチャーとしてリギングしてください。</translation>
    </message>
    <message>
        <source>It is not clear which way the character faces. If the rig is backwards, set the forward axis and rig it again.</source>
        <translation>キャラクターの向きがはっきりしません。リグが後ろ向きの場合は、正面方向を設定してリギングし直してください。</translation>
    </message>
    <message>
        <source>No humanoid was found, so the skeleton follows the shape alone, as for a creature. If it is a person, set the kind to humanoid.</source>
        <translation>人型が見つからなかったため、クリーチャーとして形状だけからスケルトンを作りました。人物であれば種別を人型にしてください。</translation>
    </message>
    <message>
        <source>There is no joint named &quot;%1&quot; to pin. Use a name from this character&apos;s rig, such as &quot;%2&quot;.</source>
        <translation>固定する「%1」というジョイントはありません。「%2」など、このキャラクターのリグにある名前を使ってください。</translation>
    </message>
    <message>
        <source>Placing joints</source>
        <translation>ジョイントを配置中</translation>
    </message>
    <message>
        <source>Adding chains</source>
        <translation>チェーンを追加中</translation>
    </message>
    <message>
        <source>The rest pose was not changed, because the placement is to be kept.</source>
        <translation>配置を維持する設定のため、基本ポーズは変更しませんでした。</translation>
    </message>
    <message>
        <source>Studying the shape</source>
        <translation>形状を解析中</translation>
    </message>
    <message>
        <source>Standing it up</source>
        <translation>向きを調整中</translation>
    </message>
    <message>
        <source>Part of Marrow cannot be loaded (%1). Free some memory, or install Marrow again.</source>
        <translation>Marrow の一部を読み込めません (%1)。メモリを空けるか、Marrow を再インストールしてください。</translation>
    </message>
    <message>
        <source>The model has no faces, and its points are too few or too flat to build a surface on. Export it as a mesh.</source>
        <translation>モデルに面積のある面がありません。メッシュとして書き出してから開き直してください。</translation>
    </message>
    <message>
        <source>The model is a point cloud, so a surface was built on its points.</source>
        <translation>モデルは点群のため、点から面を生成しました。</translation>
    </message>
    <message>
        <source>The points on the floor were left out of the surface.</source>
        <translation>床の点は面から除外しました。</translation>
    </message>
    <message>
        <source>Building a surface</source>
        <translation>面を生成中</translation>
    </message>
    <message>
        <source>The creature&apos;s joints were placed from its shape alone. %1</source>
        <translation>クリーチャーのジョイントは形状だけをもとに配置されました。%1</translation>
    </message>
    <message>
        <source>The mesh encloses almost nothing, as when only one side was scanned. Check which way the rig faces, and the depth of each joint.</source>
        <translation>片側だけをスキャンした場合のように、メッシュがほとんど体積を囲んでいません。リグの向きと各ジョイントの奥行きを確認してください。</translation>
    </message>
    <message>
        <source>The mesh looks like neither a humanoid nor an animal, so the skeleton only follows its shape. Check that this is the right model.</source>
        <translation>メッシュは人型にも動物にも見えないため、スケルトンは形状に沿うだけです。正しいモデルか確認してください。</translation>
    </message>
    <message>
        <source>These joints of the arms and legs are uncertain: %1. Check them, and move any that are wrong.</source>
        <translation>腕と脚の次のジョイントは不確かです: %1。確認して、位置が違うものは動かしてください。</translation>
    </message>
    <message>
        <source>Webbing stretches between the left arm and the body.</source>
        <translation>左腕と体の間で面が膜状に伸びます。</translation>
    </message>
    <message>
        <source>Webbing stretches between the right arm and the body.</source>
        <translation>右腕と体の間で面が膜状に伸びます。</translation>
    </message>
    <message>
        <source>Webbing stretches between the legs, or from them to what they touch.</source>
        <translation>両脚の間、または脚と接している物の間で面が膜状に伸びます。</translation>
    </message>
    <message>
        <source>Webbing stretches at the head or the trunk.</source>
        <translation>頭または胴で面が膜状に伸びます。</translation>
    </message>
    <message>
        <source>When the character moves, webbing is %1% of its surface. Check the joints there, add a cut, or paint the weights.</source>
        <translation>キャラクターが動くと、表面の %1% が膜状に伸びます。その部分のジョイントを確認するか、カットを追加するか、ウェイトをペイントしてください。</translation>
    </message>
    <message>
        <source>%1 cannot be started (%2). Free some memory, or install Marrow again.</source>
        <translation>%1 を起動できません (%2)。メモリを空けるか、Marrow を再インストールしてください。</translation>
    </message>
    <message>
        <source>%1 did not finish in time.</source>
        <translation>%1 は時間内に終了しませんでした。</translation>
    </message>
    <message>
        <source>%1 failed.</source>
        <translation>%1 は失敗しました。</translation>
    </message>
    <message>
        <source>That file has no weights. Choose a character that is skinned.</source>
        <translation>そのファイルにはウェイトがありません。スキン済みのキャラクターを選んでください。</translation>
    </message>
    <message>
        <source>The joints in that file are not those of this rig. Choose a character with the same joint names, or the same kind of body.</source>
        <translation>そのファイルのジョイントはこのリグのものと異なります。ジョイント名または体の種類が同じキャラクターを選んでください。</translation>
    </message>
    <message>
        <source>The file holds %1 separate figures, and only one was used: that at the origin, or else the largest. Save each in a file of its own to rig them all.</source>
        <translation>ファイルには %1 体のキャラクターがあり、原点にあるもの、なければ最大のものだけを使いました。すべてをリグするには別々のファイルに保存してください。</translation>
    </message>
    <message>
        <source>%1 holds more than %2 files. Unpack it and open the model.</source>
        <translation>%1 には %2 個を超えるファイルがあります。展開してからモデルを開いてください。</translation>
    </message>
    <message>
        <source>%1 holds a path that leads out of it (%2). Pack the model&apos;s folder again.</source>
        <translation>%1 には外部を指すパス (%2) があります。モデルのフォルダーを圧縮し直してください。</translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2 MB, the limit for a zip of its size. Unpack it and open the model.</source>
        <translation>%1 は展開すると、このサイズの zip の上限である %2 MB を超えます。展開してからモデルを開いてください。</translation>
    </message>
    <message>
        <source>%1 cannot be unpacked (%2). Unpack it yourself and open the model.</source>
        <translation>%1 を展開できません (%2)。ご自身で展開してからモデルを開いてください。</translation>
    </message>
    <message>
        <source>%1 holds no model that Marrow reads. Download or export it as FBX, glTF or OBJ.</source>
        <translation>%1 には Marrow が読めるモデルがありません。FBX、glTF、OBJ のいずれかでダウンロードまたはエクスポートしてください。</translation>
    </message>
    <message>
        <source>The zip holds several models, and %1 was read. Unpack it to choose one of %2.</source>
        <translation>zip には複数のモデルがあり、%1 を読み込みました。%2 から選ぶには展開してください。</translation>
    </message>
    <message>
        <source>%1 has more than %2 vertices, counting those of its morph targets. Export fewer targets.</source>
        <translation>%1 の頂点はモーフターゲットを含めて %2 個を超えます。ターゲットを減らしてエクスポートしてください。</translation>
    </message>
    <message>
        <source>%1 would take more than %2 MB, the limit for a file of its size. Export fewer copies, morph targets or clips, or export it uncompressed.</source>
        <translation>%1 はこのサイズのファイルの上限である %2 MB を超えるメモリを使います。複製、モーフターゲット、クリップを減らすか、非圧縮でエクスポートしてください。</translation>
    </message>
    <message>
        <source>The library that reads %1 failed on it. The file is damaged, or memory is short: export it again, as FBX or GLB.</source>
        <translation>%1 を読むライブラリが失敗しました。ファイルが壊れているかメモリが不足しています。FBX または GLB でエクスポートし直してください。</translation>
    </message>
    <message>
        <source>%1 needs the file %2, which lies outside its folders. Put it beside the model, or allow its folder (--allow-path).</source>
        <translation>%1 にはフォルダー外のファイル %2 が必要です。モデルの隣に置くか、そのフォルダーを許可してください (--allow-path)。</translation>
    </message>
    <message>
        <source>These files lie outside the model&apos;s folders and were not opened: %1. To use them, allow their folder (--allow-path).</source>
        <translation>次のファイルはモデルのフォルダー外にあるため開きませんでした: %1。使うにはそのフォルダーを許可してください (--allow-path)。</translation>
    </message>
    <message>
        <source>There are too many tints to paint each into a texture, so %1 may not show. GLB keeps them.</source>
        <translation>色合いが多すぎて個別にテクスチャへ焼き込めないため、%1 は表示されないことがあります。GLB では保持されます。</translation>
    </message>
    <message>
        <source>FBX holds one set of materials, so these variants are left out: %1.</source>
        <translation>FBX はマテリアルを 1 組しか持てないため、次のバリアントは省かれます: %1。</translation>
    </message>
    <message>
        <source>FBX holds one scene, so the objects of these become hidden ones: %1.</source>
        <translation>FBX はシーンを 1 つしか持てないため、次のシーンのオブジェクトは非表示になります: %1。</translation>
    </message>
    <message>
        <source>FBX has no place for these vertex attributes: %1.</source>
        <translation>FBX には次の頂点属性を保存できません: %1。</translation>
    </message>
    <message>
        <source>FBX has no place for these glTF extensions: %1.</source>
        <translation>FBX には次の glTF 拡張を保存できません: %1。</translation>
    </message>
    <message>
        <source>FBX has no place for the animated material, camera and light settings of these clips: %1.</source>
        <translation>FBX には次のクリップのマテリアル、カメラ、ライト設定のアニメーションを保存できません: %1。</translation>
    </message>
    <message>
        <source>FBX has no place for a VRM&apos;s expressions, look-at, first-person settings, springs, thumbnail and detailed terms. Export VRM or GLB to keep them.</source>
        <translation>FBX には VRM の表情、視線、一人称設定、揺れもの、サムネイル、詳細な利用条件を保存できません。保持するには VRM または GLB でエクスポートしてください。</translation>
    </message>
    <message>
        <source>Programs that read FBX cannot show these KTX2 textures, and Marrow cannot convert them: %1.</source>
        <translation>FBX を読むプログラムは次の KTX2 テクスチャを表示できず、Marrow も変換できません: %1。</translation>
    </message>
    <message>
        <source>Marrow cannot carry these parts of the input: %1.</source>
        <translation>Marrow は入力の次の部分を引き継げません: %1。</translation>
    </message>
    <message>
        <source>VRM holds no clips, so they are left out. Export GLB or FBX to keep them.</source>
        <translation>VRM はクリップを持てないため省かれます。保持するには GLB または FBX でエクスポートしてください。</translation>
    </message>
    <message>
        <source>A VRM&apos;s expressions, look-at and terms are left out, because they need these bones: %1.</source>
        <translation>次のボーンが必要なため、VRM の表情、視線、利用条件は省かれます: %1。</translation>
    </message>
    <message>
        <source>The memory limit leaves no room for the networks. Allow at least 1.5 GB of address space (ulimit -v) and 600 MB of data (ulimit -d).</source>
        <translation>メモリ制限のためネットワークを読み込めません。アドレス空間 1.5 GB 以上 (ulimit -v)、データ 600 MB 以上 (ulimit -d) を許可してください。</translation>
    </message>
    <message>
        <source>Parts that were fused together were cut apart, so the mesh has new vertices after its own. Choose to keep the mesh if it must not change.</source>
        <translation>癒着していた部分を切り離したため、元の頂点の後に新しい頂点が加わりました。メッシュを変更したくない場合は、メッシュを保持する設定を選んでください。</translation>
    </message>
    <message>
        <source>The character was scaled by %1 to the example&apos;s height of %2 m. Set a height to choose another size.</source>
        <translation>キャラクターを %1 倍して見本の高さ %2 m に合わせました。別のサイズにするには高さを指定してください。</translation>
    </message>
    <message>
        <source>These clips of the example could not be retargeted: %1.</source>
        <translation>見本の次のクリップはリターゲットできませんでした: %1。</translation>
    </message>
    <message>
        <source>Nothing of the clip %1 is left from %3 s on, since it ends at %2 s. Trim less.</source>
        <translation>クリップ %1 は %2 秒で終わるため、%3 秒以降には何も残りません。トリムを減らしてください。</translation>
    </message>
    <message>
        <source>This body lacks the parts that the built-in clip %1 needs. Label them, or use one of: %2.</source>
        <translation>この体には内蔵クリップ %1 に必要な部位がありません。ラベルを付けるか、次のいずれかを使ってください: %2。</translation>
    </message>
    <message>
        <source>A pedestal or another thing that is no part of the character stays still, and was ignored when placing joints.</source>
        <translation>台座などキャラクターの一部でない物は動かさず、ジョイントの配置でも無視しました。</translation>
    </message>
    <message>
        <source>The mesh has no flesh for these joints, so they got no weight: %1.</source>
        <translation>次のジョイントに対応する肉がメッシュにないため、ウェイトを付けませんでした: %1。</translation>
    </message>
    <message>
        <source>There is no mesh named &quot;%1&quot; to tag. The meshes are: %2.</source>
        <translation>「%1」という名前のメッシュはありません。メッシュは次のとおりです: %2。</translation>
    </message>
    <message>
        <source>Cutting what is fused</source>
        <translation>癒着した部分をカット中</translation>
    </message>
    <message>
        <source>Finding its parts</source>
        <translation>パーツを検出中</translation>
    </message>
    <message>
        <source>The two sides of this cut no longer touch, so it cannot be closed. Undo the new rest pose first.</source>
        <translation>このカットの両側はもう接していないため閉じられません。先に新しい基本ポーズを元に戻してください。</translation>
    </message>
    <message>
        <source>No arm or leg is fused to anything there. Click on the line where a limb meets the body or another limb.</source>
        <translation>そこには癒着した腕や脚がありません。手足が体や別の手足と接する線をクリックしてください。</translation>
    </message>
    <message>
        <source>%1 could not install the add-on: %2
In Blender, choose Edit &gt; Preferences &gt; Add-ons &gt; Install, and then %3.</source>
        <translation>%1 はアドオンをインストールできませんでした: %2
Blender で Edit &gt; Preferences &gt; Add-ons &gt; Install を選び、%3 を指定してください。</translation>
    </message>
    <message>
        <source>%1 has changed, and no longer has that clip.</source>
        <translation>%1 は変更され、そのクリップはもうありません。</translation>
    </message>
    <message>
        <source>FBX has no place for toon shading and other extensions of materials, so these may look different: %1.</source>
        <translation>FBX にはトゥーンシェーディングなどのマテリアル拡張を保存できないため、次のものは見た目が変わることがあります: %1。</translation>
    </message>
    <message>
        <source>These maps are left out: %1. Export FBX to keep them.</source>
        <translation>次のマップは省かれます: %1。保持するには FBX でエクスポートしてください。</translation>
    </message>
    <message>
        <source>The skeleton that the model already had was replaced by a new one.</source>
        <translation>モデルにあったスケルトンは新しいものに置き換えられました。</translation>
    </message>
    <message>
        <source>Nothing swings, because the rig has no chains for hair, cloth or a tail.</source>
        <translation>リグに髪、布、尻尾のチェーンがないため、何も揺れません。</translation>
    </message>
    <message>
        <source>No swing was baked, because there is no clip. Add one.</source>
        <translation>クリップがないため、揺れはベイクされませんでした。クリップを追加してください。</translation>
    </message>
    <message>
        <source>The weights have changed since the flesh was fitted. Fit it again.</source>
        <translation>肉付きのフィット後にウェイトが変更されました。もう一度フィットしてください。</translation>
    </message>
    <message>
        <source>No face found, so none was rigged. If there is one, place its landmarks by hand in the window.</source>
        <translation>顔が見つからないため、リグしていません。顔がある場合は、ウィンドウで特徴点を手動で配置してください。</translation>
    </message>
    <message>
        <source>No mouth was found, so only the eyes and brows have shapes.</source>
        <translation>口が見つからないため、シェイプは目と眉のみです。</translation>
    </message>
    <message>
        <source>No eyes were found, so only the mouth has shapes.</source>
        <translation>目が見つからないため、シェイプは口のみです。</translation>
    </message>
    <message>
        <source>Flesh needs a skeleton and weights. Rig the character first.</source>
        <translation>肉付きにはスケルトンとウェイトが必要です。先にキャラクターをリグしてください。</translation>
    </message>
    <message>
        <source>The corrective shapes that the rig had were replaced by those of its flesh.</source>
        <translation>リグにあった補正シェイプは、肉付きの補正シェイプに置き換えられました。</translation>
    </message>
    <message>
        <source>The clip %1 needs face shapes, which this character lacks. Add a face first.</source>
        <translation>クリップ %1 には顔のシェイプが必要ですが、このキャラクターにはありません。先に顔をリグしてください。</translation>
    </message>
    <message>
        <source>Rigging the face</source>
        <translation>顔をリグ中</translation>
    </message>
    <message>
        <source>The landmarks do not make a face. Put the eyes side by side, the mouth below them, and the chin below that.</source>
        <translation>特徴点が顔の形になっていません。両目を横に並べ、その下に口、さらに下にあごを置いてください。</translation>
    </message>
    <message>
        <source>No joint of this character bends any flesh: its parts are rigid, or too thin. It needs no simulation.</source>
        <translation>このキャラクターには肉付きを曲げるジョイントがありません。パーツが剛体か、細すぎます。シミュレーションは不要です。</translation>
    </message>
    <message>
        <source>Simulating flesh</source>
        <translation>肉付きをシミュレーション中</translation>
    </message>
    <message>
        <source>The creature&apos;s joints were placed without the skeleton generator. %1</source>
        <translation>クリーチャーのジョイントはスケルトンジェネレーターを使わずに配置されました。%1</translation>
    </message>
    <message>
        <source>The example has no limb like %1, so that one keeps Marrow&apos;s own joints.</source>
        <translation>見本には %1 に相当する部位がないため、この部位は Marrow のジョイントのままです。</translation>
    </message>
</context>
<context>
    <name>marrow::MuscleTool</name>
    <message>
        <source>Drag to make muscles stronger; Ctrl weakens and Shift smooths. Then fit the flesh again.</source>
        <translation>ドラッグで筋肉を強くします。Ctrl で弱め、Shift でなめらかにします。その後、肉付きをもう一度フィットしてください。</translation>
    </message>
    <message>
        <source>Paint Muscles</source>
        <translation>筋肉をペイント</translation>
    </message>
</context>
<context>
    <name>marrow::Outliner</name>
    <message>
        <source>Joints</source>
        <translation>ジョイント</translation>
    </message>
</context>
<context>
    <name>marrow::PaintTool</name>
    <message>
        <source>Ctrl+click picks a joint. Drag on the mesh to paint its weight; Shift smooths. [ and ] size the brush.</source>
        <translation>Ctrl+クリックでジョイントを選択。メッシュをドラッグしてペイント、Shift でスムーズ。[ と ] でブラシサイズを変更します。</translation>
    </message>
    <message>
        <source>Paint Weights</source>
        <translation>ウェイトをペイント</translation>
    </message>
</context>
<context>
    <name>marrow::PartsPanel</name>
    <message>
        <source>Flesh</source>
        <translation>肉</translation>
    </message>
    <message>
        <source>Rigid</source>
        <translation>剛体</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>軟体</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>小道具</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>プレート</translation>
    </message>
    <message>
        <source>Worn</source>
        <translation>装着物</translation>
    </message>
    <message>
        <source>Hair</source>
        <translation>髪</translation>
    </message>
    <message>
        <source>Skirt</source>
        <translation>スカート</translation>
    </message>
    <message>
        <source>Cape</source>
        <translation>マント</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>尻尾</translation>
    </message>
    <message>
        <source>Wing</source>
        <translation>翼</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Parts, cuts and meshes</source>
        <translation>パーツ、カット、メッシュ</translation>
    </message>
    <message>
        <source>The joint that a rigid part follows, that a soft one hangs from, or whose limb flesh is of.</source>
        <translation>剛体パーツが追従するジョイント、軟体パーツがぶら下がるジョイント、または肉が属する手足のジョイントです。</translation>
    </message>
    <message>
        <source>Bends with the skeleton: skin, and clothes that cling.</source>
        <translation>スケルトンとともに曲がります: 肌や体に沿う服。</translation>
    </message>
    <message>
        <source>Follows one joint: a prop, a plate, a hat.</source>
        <translation>1 つのジョイントに追従します: 小道具、プレート、帽子。</translation>
    </message>
    <message>
        <source>Hangs from the body: hair, a skirt, a cape.</source>
        <translation>体からぶら下がります: 髪、スカート、マント。</translation>
    </message>
    <message>
        <source>Does not move: a base, debris.</source>
        <translation>動きません: 台座、破片。</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隠す</translation>
    </message>
    <message>
        <source>Only from the view: it is still rigged and exported.</source>
        <translation>表示だけの設定です。リグとエクスポートの対象には残ります。</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>すべて表示</translation>
    </message>
    <message>
        <source>Add a Cut</source>
        <translation>カットを追加</translation>
    </message>
    <message>
        <source>Cuts apart two limbs that are one skin.</source>
        <translation>ひと続きになった 2 つの手足を切り離します。</translation>
    </message>
    <message>
        <source>Remove the Cut</source>
        <translation>カットを削除</translation>
    </message>
    <message>
        <source>Joins the cut that is selected in the list.</source>
        <translation>一覧で選択したカットをつなぎ直します。</translation>
    </message>
    <message>
        <source>On joint</source>
        <translation>ジョイント</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Cuts</source>
        <translation>カット</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>メッシュ</translation>
    </message>
    <message>
        <source>Mesh %1</source>
        <translation>メッシュ %1</translation>
    </message>
    <message>
        <source>%1 (hidden in its file)</source>
        <translation>%1 (ファイル内で非表示)</translation>
    </message>
    <message>
        <source>Tag as %1</source>
        <translation>%1 に設定</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Click where the two limbs touch.</source>
        <translation>2 つの手足が接している所をクリックしてください。</translation>
    </message>
</context>
<context>
    <name>marrow::PieceTool</name>
    <message>
        <source>Click a piece to select it, and then say what it is. Shift adds, and Ctrl takes away.</source>
        <translation>ピースをクリックして選択し、それが何かを指定してください。Shift で追加、Ctrl で除外します。</translation>
    </message>
</context>
<context>
    <name>marrow::PoseTool</name>
    <message>
        <source>Drag a bone or a ring to turn it. Drag a hand or a foot, or any joint with Shift, to pull the limb.</source>
        <translation>ボーンやリングをドラッグして回転。手や足 (Shift で任意のジョイント) をドラッグすると手足を引けます。</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>ポーズ</translation>
    </message>
</context>
<context>
    <name>marrow::PresetBox</name>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Keep names and axes</source>
        <translation>名前と軸を維持</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>ファイルから…</translation>
    </message>
    <message>
        <source>Choose a Preset</source>
        <translation>プリセットを選択</translation>
    </message>
    <message>
        <source>Presets (*.json)</source>
        <translation>プリセット (*.json)</translation>
    </message>
</context>
<context>
    <name>marrow::ProjectFiles</name>
    <message>
        <source>Open a Character or a Project</source>
        <translation>キャラクターまたはプロジェクトを開く</translation>
    </message>
    <message>
        <source>Characters and projects (%1)</source>
        <translation>キャラクターとプロジェクト (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>読み込み中</translation>
    </message>
    <message>
        <source>Save the Project</source>
        <translation>プロジェクトを保存</translation>
    </message>
    <message>
        <source>Marrow projects (*.marrow)</source>
        <translation>Marrow プロジェクト (*.marrow)</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>%1 already exists. Choose it by its full name to replace it.</source>
        <translation>%1 は既に存在します。置き換えるには完全な名前で指定してください。</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>保存中</translation>
    </message>
    <message>
        <source>The rig has unsaved changes. Save them as a project?</source>
        <translation>リグに未保存の変更があります。プロジェクトとして保存しますか?</translation>
    </message>
    <message>
        <source>Marrow ended with unsaved work, last changed on %1. Recover it?</source>
        <translation>未保存の作業 (最終変更: %1) を残したまま Marrow が終了しました。復元しますか?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>後で</translation>
    </message>
    <message>
        <source>%1 refers to files outside its own folders. If you allow them, they become part of what you save and export.

%2</source>
        <translation>%1 は自身のフォルダー外のファイルを参照しています。許可すると、保存やエクスポートの内容に含まれます。

%2</translation>
    </message>
    <message>
        <source>Allow These Files</source>
        <translation>これらのファイルを許可</translation>
    </message>
    <message>
        <source>Open Without Them</source>
        <translation>使わずに開く</translation>
    </message>
</context>
<context>
    <name>marrow::RegionBrushTool</name>
    <message>
        <source>Brush over a region to select it, and then say what it is. Ctrl takes away; [ and ] size the brush.</source>
        <translation>範囲をブラシでなぞって選択し、それが何かを指定してください。Ctrl で除外、[ と ] でブラシのサイズを変更します。</translation>
    </message>
</context>
<context>
    <name>marrow::RigPanel</name>
    <message>
        <source>Keep position and size</source>
        <translation>位置とサイズを維持</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Kind:</source>
        <translation>種別:</translation>
    </message>
    <message>
        <source>Humanoid</source>
        <translation>人型</translation>
    </message>
    <message>
        <source>Creature</source>
        <translation>クリーチャー</translation>
    </message>
    <message>
        <source>Detail:</source>
        <translation>詳細度:</translation>
    </message>
    <message>
        <source>Main body</source>
        <translation>体の主要部</translation>
    </message>
    <message>
        <source>With fingers and toes</source>
        <translation>指とつま先を含む</translation>
    </message>
    <message>
        <source>With hair, cloth and tails</source>
        <translation>髪・布・尻尾を含む</translation>
    </message>
    <message>
        <source>Rest pose:</source>
        <translation>基本ポーズ:</translation>
    </message>
    <message>
        <source>As modelled</source>
        <translation>モデルのまま</translation>
    </message>
    <message>
        <source>T-pose</source>
        <translation>T ポーズ</translation>
    </message>
    <message>
        <source>A-pose</source>
        <translation>A ポーズ</translation>
    </message>
    <message>
        <source>Up:</source>
        <translation>上方向:</translation>
    </message>
    <message>
        <source>Facing:</source>
        <translation>正面方向:</translation>
    </message>
    <message>
        <source>Height:</source>
        <translation>身長:</translation>
    </message>
    <message>
        <source>As the character stands now, by the axes in the corner of the view.</source>
        <translation>ビューの隅の軸を基準にした、現在のキャラクターの向きです。</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>リグ</translation>
    </message>
    <message>
        <source>Up and Facing lie on the same axis. Choose another for one of them.</source>
        <translation>上方向と正面方向が同じ軸です。どちらかを別の軸にしてください。</translation>
    </message>
    <message>
        <source>Rigging</source>
        <translation>リギング中</translation>
    </message>
    <message>
        <source>Solve Around Pinned Joints</source>
        <translation>固定ジョイントに合わせて再配置</translation>
    </message>
    <message>
        <source>For the target</source>
        <translation>ターゲットに合わせる</translation>
    </message>
    <message>
        <source>Cut fused limbs apart</source>
        <translation>癒着した手足を切り離す</translation>
    </message>
    <message>
        <source>The new rig lacks the earlier painting or some clips. Undo brings them back.</source>
        <translation>新しいリグには以前のペイントや一部のクリップがありません。元に戻すと復元されます。</translation>
    </message>
</context>
<context>
    <name>marrow::SkinDragTool</name>
    <message>
        <source>In a pose, drag the skin to where it should be, and its weights follow. [ and ] size the grip.</source>
        <translation>ポーズ中にスキンをあるべき位置へドラッグすると、ウェイトが追従します。[ と ] でつかむ範囲を変更します。</translation>
    </message>
    <message>
        <source>Weights can only move skin near a joint that is bent. Choose a test pose, or bend the joint with the Pose tool.</source>
        <translation>ウェイトで動かせるのは曲がったジョイントの近くのスキンだけです。テストポーズを選ぶか、ポーズツールでジョイントを曲げてください。</translation>
    </message>
    <message>
        <source>Drag Skin</source>
        <translation>スキンをドラッグ</translation>
    </message>
</context>
<context>
    <name>marrow::SkinPanel</name>
    <message>
        <source>Bind Skin</source>
        <translation>スキンをバインド</translation>
    </message>
    <message>
        <source>Computes new weights with these settings. Painted weights are kept.</source>
        <translation>この設定でウェイトを計算し直します。ペイントしたウェイトは保持されます。</translation>
    </message>
    <message>
        <source>Bind to Skeleton from File…</source>
        <translation>ファイルのスケルトンにバインド…</translation>
    </message>
    <message>
        <source>Takes the skeleton of another file exactly as it is.</source>
        <translation>別のファイルのスケルトンをそのまま使用します。</translation>
    </message>
    <message>
        <source>Bind to Skeleton</source>
        <translation>スケルトンにバインド</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Add Twist Joints</source>
        <translation>ツイストジョイントを追加</translation>
    </message>
    <message>
        <source>Keeps arms and legs from pinching when they roll.</source>
        <translation>腕や脚をひねったときにつぶれるのを防ぎます。</translation>
    </message>
    <message>
        <source>Fit to Posed Examples…</source>
        <translation>ポーズの見本に合わせる…</translation>
    </message>
    <message>
        <source>Learns weights and corrective shapes from this same mesh in other poses.</source>
        <translation>同じメッシュの別のポーズから、ウェイトと補正シェイプを求めます。</translation>
    </message>
    <message>
        <source>Fit to Posed Examples</source>
        <translation>ポーズの見本に合わせる</translation>
    </message>
    <message>
        <source>Bake Dual-Quaternion Look</source>
        <translation>デュアルクォータニオンをベイク</translation>
    </message>
    <message>
        <source>Adds corrective shapes that keep the volume in an engine that only blends linearly.</source>
        <translation>線形ブレンドのみのエンジンでも体積を保つ補正シェイプを追加します。</translation>
    </message>
    <message>
        <source>Check Deformation</source>
        <translation>変形をチェック</translation>
    </message>
    <message>
        <source>Bends every joint through its range, and shows faults in yellow.</source>
        <translation>各ジョイントを可動域いっぱいに曲げ、問題箇所を黄色で示します。</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>学習済み</translation>
    </message>
    <message>
        <source>Bone heat</source>
        <translation>ボーンヒート</translation>
    </message>
    <message>
        <source>Rigid parts</source>
        <translation>剛体パーツ</translation>
    </message>
    <message>
        <source>Faults by joint</source>
        <translation>ジョイント別の問題</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>ジョイント</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>伸び</translation>
    </message>
    <message>
        <source>Volume lost</source>
        <translation>体積損失</translation>
    </message>
    <message>
        <source>Crack (mm)</source>
        <translation>裂け目 (mm)</translation>
    </message>
    <message>
        <source>Far vertices</source>
        <translation>遠い頂点</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Influences per vertex</source>
        <translation>頂点あたりの影響数</translation>
    </message>
    <message>
        <source>Smoothness</source>
        <translation>滑らかさ</translation>
    </message>
</context>
<context>
    <name>marrow::StartPage</name>
    <message>
        <source>Drop  ›  Pick a target  ›  Rig  ›  Export</source>
        <translation>ドロップ  ›  ターゲットを選択  ›  リグ  ›  エクスポート</translation>
    </message>
    <message>
        <source>Or try one of ours</source>
        <translation>またはサンプルを試す</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>人物</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>キツネ</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近使ったファイル</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>ファイルを開く…</translation>
    </message>
    <message>
        <source>Drop a scan or a character here</source>
        <translation>スキャンやキャラクターをここにドロップ</translation>
    </message>
    <message>
        <source>What you open is listed here.</source>
        <translation>開いたファイルがここに表示されます。</translation>
    </message>
</context>
<context>
    <name>marrow::StatusBar</name>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Warnings: %1</source>
        <translation>警告: %1</translation>
    </message>
</context>
<context>
    <name>marrow::StyleLibrary</name>
    <message>
        <source>Style library</source>
        <translation>スタイルライブラリ</translation>
    </message>
</context>
<context>
    <name>marrow::StylePanel</name>
    <message>
        <source>Style Strength</source>
        <translation>スタイルの強さ</translation>
    </message>
    <message>
        <source>Load Style Example…</source>
        <translation>スタイルの見本を読み込む…</translation>
    </message>
    <message>
        <source>Rigged characters and styles</source>
        <translation>リギング済みキャラクターとスタイル</translation>
    </message>
    <message>
        <source>Save This Rig as a Style…</source>
        <translation>このリグをスタイルとして保存…</translation>
    </message>
    <message>
        <source>Save as a Style</source>
        <translation>スタイルとして保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Keep in Library</source>
        <translation>ライブラリに保存</translation>
    </message>
    <message>
        <source>The style&apos;s file could not be moved to the trash, so it was kept.</source>
        <translation>スタイルのファイルをごみ箱に移動できなかったため、そのまま残しました。</translation>
    </message>
    <message>
        <source>Apply Style</source>
        <translation>スタイルを適用</translation>
    </message>
    <message>
        <source>Show matching regions</source>
        <translation>対応する部位を表示</translation>
    </message>
    <message>
        <source>The example&apos;s whole skeleton</source>
        <translation>見本のスケルトン全体</translation>
    </message>
    <message>
        <source>Only its joint placement</source>
        <translation>ジョイントの配置のみ</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>Loading the example</source>
        <translation>見本を読み込み中</translation>
    </message>
    <message>
        <source>Saving the style</source>
        <translation>スタイルを保存中</translation>
    </message>
    <message>
        <source>Matching the example</source>
        <translation>見本を照合中</translation>
    </message>
    <message>
        <source>Applying the style</source>
        <translation>スタイルを適用中</translation>
    </message>
    <message>
        <source>Drop a character that you have rigged here, and Marrow rigs others the same way.</source>
        <translation>リギング済みのキャラクターをここにドロップすると、Marrow は他のキャラクターも同じようにリギングします。</translation>
    </message>
    <message>
        <source>Fit score: %1 of 100</source>
        <translation>適合度: %1/100</translation>
    </message>
    <message>
        <source>Load Another…</source>
        <translation>別のものを読み込む…</translation>
    </message>
    <message>
        <source>Choose a Character That You Rigged</source>
        <translation>自分でリグしたキャラクターを選択</translation>
    </message>
    <message>
        <source>Stop Using It</source>
        <translation>使用をやめる</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>marrow::SwingPanel</name>
    <message>
        <source>Chains of</source>
        <translation>チェーンの種類</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>硬さ</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>減衰</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Hair</source>
        <translation>髪</translation>
    </message>
    <message>
        <source>Skirt</source>
        <translation>スカート</translation>
    </message>
    <message>
        <source>Cape</source>
        <translation>マント</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>尻尾</translation>
    </message>
    <message>
        <source>Ears</source>
        <translation>耳</translation>
    </message>
    <message>
        <source>Wings</source>
        <translation>翼</translation>
    </message>
    <message>
        <source>Other parts</source>
        <translation>その他のパーツ</translation>
    </message>
    <message>
        <source>Change Swing</source>
        <translation>揺れを変更</translation>
    </message>
</context>
<context>
    <name>marrow::TargetCards</name>
    <message>
        <source>My Rig</source>
        <translation>自分のリグ</translation>
    </message>
    <message>
        <source>Rig it as you rigged another character. You can drop that file here.</source>
        <translation>別のキャラクターと同じ方法でリグします。そのファイルをここにドロップできます。</translation>
    </message>
    <message>
        <source>FBX with the bones, axes and A-pose of the Unreal Engine 5 mannequin.</source>
        <translation>Unreal Engine 5 マネキンのボーン、軸、A ポーズを持つ FBX。</translation>
    </message>
    <message>
        <source>FBX in a T-pose, which Unity maps as a Humanoid.</source>
        <translation>Unity が Humanoid として認識する T ポーズの FBX。</translation>
    </message>
    <message>
        <source>GLB with the bone names of Godot&apos;s humanoid profile.</source>
        <translation>Godot のヒューマノイドプロファイルのボーン名を持つ GLB。</translation>
    </message>
    <message>
        <source>GLB with Blender&apos;s bone names, which its mirror tools understand.</source>
        <translation>Blender のミラーツールが認識するボーン名を持つ GLB。</translation>
    </message>
    <message>
        <source>A VRM 1.0 avatar, with springs for hair and cloth.</source>
        <translation>髪と布に揺れものを持つ VRM 1.0 アバター。</translation>
    </message>
    <message>
        <source>Choose where the character is going. Without a choice it gets a plain game skeleton.</source>
        <translation>キャラクターの出力先を選んでください。選ばない場合は標準のゲーム用スケルトンになります。</translation>
    </message>
    <message>
        <source>Exports with the preset %1.</source>
        <translation>プリセット %1 でエクスポートします。</translation>
    </message>
    <message>
        <source>Gets the skeleton, rest pose and clips of %1.</source>
        <translation>%1 のスケルトン、基本ポーズ、クリップを受け継ぎます。</translation>
    </message>
</context>
<context>
    <name>marrow::TimelinePanel</name>
    <message>
        <source>Play Clip</source>
        <translation>クリップを再生</translation>
    </message>
    <message>
        <source>Add Clips from File…</source>
        <translation>ファイルからクリップを追加…</translation>
    </message>
    <message>
        <source>Remove Clip</source>
        <translation>クリップを削除</translation>
    </message>
    <message>
        <source>Add Clip</source>
        <translation>クリップを追加</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Animations (%1)</source>
        <translation>アニメーション (%1)</translation>
    </message>
    <message>
        <source>No clip</source>
        <translation>クリップなし</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>前のフレーム</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>次のフレーム</translation>
    </message>
    <message>
        <source>Frame %1, %2 / %3 s</source>
        <translation>フレーム %1、%2 / %3 秒</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
</context>
<context>
    <name>marrow::Viewport</name>
    <message>
        <source>3D view</source>
        <translation>3D ビュー</translation>
    </message>
    <message>
        <source>Linear blend</source>
        <translation>線形ブレンド</translation>
    </message>
    <message>
        <source>Dual quaternion</source>
        <translation>デュアルクォータニオン</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>側面</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>背面</translation>
    </message>
    <message>
        <source>Pick a target and click Rig. Drag to orbit, and turn the wheel to zoom.</source>
        <translation>ターゲットを選んでリグをクリックしてください。ドラッグで回転、ホイールでズームします。</translation>
    </message>
    <message>
        <source>Close-up. A shows the whole body again.</source>
        <translation>クローズアップ中です。A で全身表示に戻ります。</translation>
    </message>
</context>
<context>
    <name>marrow::VrmForm</name>
    <message>
        <source>VRM licence</source>
        <translation>VRM ライセンス</translation>
    </message>
    <message>
        <source>Only the author</source>
        <translation>作者のみ</translation>
    </message>
    <message>
        <source>People with a separate licence</source>
        <translation>別途許諾を得た人</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>全員</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>不可</translation>
    </message>
    <message>
        <source>By individuals</source>
        <translation>個人のみ可</translation>
    </message>
    <message>
        <source>By individuals and companies</source>
        <translation>個人・法人とも可</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>可</translation>
    </message>
    <message>
        <source>Allowed, and may be shared</source>
        <translation>可 (再配布も可)</translation>
    </message>
    <message>
        <source>Credit is required</source>
        <translation>クレジット表記が必要</translation>
    </message>
    <message>
        <source>The file may be shared</source>
        <translation>ファイルの再配布を許可</translation>
    </message>
    <message>
        <source>Avatar name</source>
        <translation>アバター名</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Who may use it</source>
        <translation>利用できる人</translation>
    </message>
    <message>
        <source>Commercial use</source>
        <translation>商用利用</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>改変</translation>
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
        <translation>ウェイトを塗りつぶす</translation>
    </message>
    <message>
        <source>Mirror Weights</source>
        <translation>ウェイトをミラー</translation>
    </message>
    <message>
        <source>Copy Weights</source>
        <translation>ウェイトをコピー</translation>
    </message>
    <message>
        <source>Click the mesh that is to take the weights.</source>
        <translation>ウェイトを受け取るメッシュをクリックしてください。</translation>
    </message>
</context>
</TS>
