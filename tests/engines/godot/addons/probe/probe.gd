# Only Godot's editor imports models, so this runs in it. It writes what it found to answer.json.
tool
extends EditorPlugin

const MODEL = "res://model.glb"


func _process(_delta):
	var settings = ConfigFile.new()
	settings.load(MODEL + ".import")
	if not settings.has_section("deps"):  # The import adds it.
		return
	set_process(false)
	var file = File.new()
	file.open("res://request.json", File.READ)
	var answer = probe(parse_json(file.get_as_text()))
	file.open("res://answer.json", File.WRITE)
	file.store_string(to_json(answer))
	file.close()
	OS.kill(OS.get_process_id())  # Without a display, the editor never finishes quitting.


func probe(request):
	var model = load(MODEL).instance()
	add_child(model)
	var skeleton = all_of(model, "Skeleton")[0]
	var player = all_of(model, "AnimationPlayer")[0]
	var answer = {"bones": [], "rest": [], "normals": [], "posed": [], "materials": {}}
	for bone in skeleton.get_bone_count():
		answer.bones.append(skeleton.get_bone_name(bone))
	answer.seconds = player.get_animation(request.clip).length
	for instance in all_of(model, "MeshInstance"):
		answer.rest += positions_of(instance, skeleton)
		for surface in instance.mesh.get_surface_count():
			for normal in instance.mesh.surface_get_arrays(surface)[Mesh.ARRAY_NORMAL]:
				answer.normals.append(row_of(instance.global_transform.basis.xform(normal)))
			var material = instance.mesh.surface_get_material(surface)
			answer.materials[material.resource_name] = settings_of(material)
	player.play(request.clip)
	player.seek(request.seconds, true)
	for instance in all_of(model, "MeshInstance"):
		answer.posed += positions_of(instance, skeleton)
	return answer


func all_of(node, type):
	var found = [node] if node.is_class(type) else []
	for child in node.get_children():
		found += all_of(child, type)
	return found


func row_of(vector):
	return [vector.x, vector.y, vector.z]


# What the engine's vertex shader would do with its blend shapes and bones.
func positions_of(instance, skeleton):
	var mesh = instance.mesh
	var moves = []
	for bind in instance.skin.get_bind_count() if instance.skin else 0:
		var bone = skeleton.find_bone(instance.skin.get_bind_name(bind))
		moves.append(skeleton.get_bone_global_pose(bone) * instance.skin.get_bind_pose(bind))
	var rows = []
	for surface in mesh.get_surface_count():
		var arrays = mesh.surface_get_arrays(surface)
		var shapes = mesh.surface_get_blend_shape_arrays(surface)
		var points = arrays[Mesh.ARRAY_VERTEX]
		for at in points.size():
			var point = points[at]
			for shape in shapes.size():
				var weight = instance.get("blend_shapes/" + mesh.get_blend_shape_name(shape))
				point += weight * (shapes[shape][Mesh.ARRAY_VERTEX][at] - points[at])
			var moved = Vector3() if moves else point
			for slot in range(4 * at, 4 * at + 4) if moves else []:
				moved += arrays[Mesh.ARRAY_WEIGHTS][slot] * moves[arrays[Mesh.ARRAY_BONES][slot]].xform(point)
			rows.append(row_of(instance.global_transform.xform(moved)))
	return rows


func linear(channel):
	return channel / 12.92 if channel <= 0.04045 else pow((channel + 0.055) / 1.055, 2.4)


func settings_of(material):
	var colour = material.albedo_color
	var textures = {"colour": material.albedo_texture, "normal": material.normal_texture, "roughness": material.roughness_texture}
	var maps = []
	for name in textures:
		if textures[name]:
			maps.append(name)
	return {
		"colour": [linear(colour.r), linear(colour.g), linear(colour.b), colour.a],
		"metallic": material.metallic,
		"roughness": material.roughness,
		"maps": maps,
	}
